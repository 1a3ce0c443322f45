#include "core/jugs/outcome.h"

#include <algorithm>

namespace pourslide::jugs {

void Reach::add(Amount amount) {
    m_greatest = std::max(m_greatest, amount);
    if (m_listed.size() == mostListed && amount >= m_listed.back()) {
        return;
    }
    if (const auto place = std::ranges::lower_bound(m_listed, amount);
        place == m_listed.end() || *place != amount) {
        m_listed.insert(place, amount);
        m_listed.resize(std::min(m_listed.size(), mostListed));
    }
}

} // namespace pourslide::jugs
