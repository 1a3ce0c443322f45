#include "core/problems/slide/read/tile_census.h"

#include "core/text/tr.h"

#include <QStringList>

#include <algorithm>

namespace pourslide {

namespace {

QString nameOfTile(int number) {
    return number == 0 ? Tr::tr("the blank") : QString::number(number);
}

} // namespace

TileCensus::TileCensus(std::span<const int> numbers) : m_numbers(numbers.begin(), numbers.end()) {
    const auto count = static_cast<int>(numbers.size());
    if (std::ranges::count(numbers, 0) == 0) {
        std::ranges::replace(m_numbers, count, 0);
    }
    std::vector<bool> seen(count);
    for (slide::Cell cell = 0; cell < count; ++cell) {
        const int number = m_numbers[cell];
        if (number == unfilled) {
            continue;
        }
        if (number >= count || seen[number]) {
            m_surplus.push_back(cell);
        } else {
            seen[number] = true;
        }
    }
    for (int tile = 1; tile <= count; ++tile) {
        if (!seen[tile % count]) {
            m_missing.push_back(tile % count);
        }
    }
}

bool TileCensus::isNearlyComplete() const {
    constexpr std::size_t fewestCells = 8; // Any fewer small numbers may differ by chance.
    return m_numbers.size() >= fewestCells && m_missing.size() <= m_numbers.size() / fewestCells;
}

slide::Grid TileCensus::grid(slide::Shape shape) const {
    return {shape, std::vector<slide::Tile>(m_numbers.begin(), m_numbers.end())};
}

QString TileCensus::complaint() const {
    constexpr qsizetype mostNamed = 4;
    const auto list = [](const QStringList& items) {
        return items.mid(0, mostNamed).join(Tr::tr(", ")) + (items.size() > mostNamed ? "…" : "");
    };
    QStringList surplus;
    for (const slide::Cell cell : m_surplus) {
        const int number = m_numbers[cell];
        const auto times = std::ranges::count(m_numbers, number);
        surplus << (number >= std::ssize(m_numbers) ? Tr::tr("%1 is too large").arg(number)
                    : times == 2                    ? Tr::tr("%1 appears twice").arg(nameOfTile(number))
                                 : Tr::tr("%1 appears %2 times").arg(nameOfTile(number)).arg(times));
    }
    surplus.removeDuplicates();
    QStringList missing;
    std::ranges::transform(m_missing, std::back_inserter(missing), nameOfTile);
    const QString absent =
        (missing.size() == 1 ? Tr::tr("%1 is missing") : Tr::tr("%1 are missing")).arg(list(missing));
    return surplus.isEmpty() ? absent : Tr::tr("%1 and %2").arg(list(surplus), absent);
}

} // namespace pourslide
