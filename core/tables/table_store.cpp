#include "core/tables/table_store.h"

#include "core/slide/solver/team.h"
#include "core/tables/table_file.h"
#include "core/text/failure.h"
#include "core/text/files.h"
#include "core/text/tr.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace pourslide {
namespace {

using slide::Pattern;
using slide::TableSet;

constexpr std::chrono::milliseconds patience(20); // Between two looks at Cancel.

} // namespace

TableStore::TableStore()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/pourslide") {}

qint64 TableStore::bytesOf(TableSet set) {
    qint64 bytes = 0;
    for (const Pattern& pattern : patternsOf(set)) {
        bytes += table_file::headerSize + static_cast<qint64>(pattern.entryCount());
    }
    return bytes;
}

QString TableStore::pathOf(const Pattern& pattern) const {
    return m_folder + QString::asprintf("/%dx%d-%07x-%07x.table", pattern.side, pattern.side, pattern.goal,
                                        pattern.goalRegion);
}

bool TableStore::hasAnyOf(TableSet set) const {
    return std::ranges::any_of(patternsOf(set),
                               [this](const Pattern& pattern) { return QFile::exists(pathOf(pattern)); });
}

bool TableStore::hasLarge() const {
    return hasAnyOf(TableSet::FiveLarge);
}

std::shared_ptr<const slide::Estimator> TableStore::estimatorFor(int side, Progress& progress) {
    std::unique_lock lock(m_mutex, std::try_to_lock);
    for (; !lock && !lock.try_lock(); std::this_thread::sleep_for(patience)) {
        progress.throwIfCancelled();
    }
    const TableSet set =
        side == slide::judgeSide && hasLarge() ? TableSet::FiveLarge : slide::smallSetFor(side);
    std::shared_ptr<const slide::Estimator>& estimator = m_bySide[side];
    if (!estimator || estimator->set() != set) {
        estimator.reset();
        estimator = std::make_shared<slide::Estimator>(set, obtain(set, Saving::IfPossible, progress));
    }
    return estimator;
}

TableState TableStore::verify(TableSet set, const Progress& progress) const {
    Tables tables;
    return !hasAnyOf(set)                                        ? TableState::Missing
           : readInto(tables, patternsOf(set), progress).empty() ? TableState::Ready
                                                                 : TableState::Damaged;
}

void TableStore::build(TableSet set, Progress& progress) {
    std::ignore = obtain(set, Saving::Required, progress);
}

void TableStore::remove(TableSet set) {
    for (const Pattern& pattern : patternsOf(set)) {
        if (QFile file(pathOf(pattern)); file.exists() && !file.remove()) {
            throw Failure(file.fileName(), Tr::tr("cannot remove the file: %1").arg(file.errorString()));
        }
    }
    if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock) {
        m_bySide.erase(sideOf(set)); // Gives the memory back now, rather than at the next search.
    }
}

std::vector<Pattern> TableStore::readInto(Tables& tables, std::vector<Pattern> patterns,
                                          const Progress& progress) const {
    std::erase_if(patterns, [&](const Pattern& pattern) {
        QFile file(pathOf(pattern));
        auto table = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
                         ? table_file::read(file, pattern, progress)
                         : std::nullopt;
        if (table) {
            tables.push_back(*table);
        }
        return table.has_value();
    });
    return patterns;
}

TableStore::Tables TableStore::obtain(TableSet set, Saving saving, Progress& progress) const {
    Tables tables;
    std::vector<Pattern> missing = readInto(tables, patternsOf(set), progress);
    if (missing.empty()) {
        return tables;
    }
    // The lock only saves work: files are replaced whole, so it does no harm to go on where none can be had.
    QDir().mkpath(m_folder);
    QLockFile lock(m_folder + QString("/building-%1.lock").arg(static_cast<int>(set)));
    lock.setStaleLockTime(std::chrono::minutes(10));
    while (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
        progress.throwIfCancelled();
        std::this_thread::sleep_for(patience);
    }
    if (!lock.isLocked() && saving == Saving::Required) {
        throw Failure(m_folder, Tr::tr("cannot write in this folder; check its rights and the free space"));
    }
    missing = readInto(tables, missing, progress);

    const std::size_t first = tables.size();
    for (const Pattern& pattern : missing) {
        tables.push_back(buildTable(pattern, slide::coreCount(), [&](double share) {
            progress.report(static_cast<double>(tables.size() - first) + share,
                            static_cast<double>(missing.size()));
        }));
    }
    // A part of the large set would be taken for the user's consent to build the rest at the next search.
    std::size_t saved = first;
    try {
        for (; saved < tables.size(); ++saved) {
            writeAtomically(pathOf(tables[saved].pattern),
                            [&](QIODevice& file) { table_file::write(file, tables[saved], progress); });
        }
    } catch (const std::exception&) {
        for (std::size_t table = first; table < saved; ++table) {
            QFile::remove(pathOf(tables[table].pattern));
        }
        if (saving == Saving::Required || progress.isCancelled()) {
            throw;
        }
    }
    return tables;
}

} // namespace pourslide
