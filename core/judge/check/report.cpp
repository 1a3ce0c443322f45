#include "core/judge/check/report.h"

#include <algorithm>

namespace pourslide {

Verdict Report::verdict() const {
    const Finding* failure = firstFailure();
    return failure != nullptr ? failure->verdict : Verdict::Accepted;
}

const Finding* Report::findingFor(CaseIndex index) const {
    const auto found = std::ranges::lower_bound(findings, index, {}, &Finding::index);
    return found != findings.end() && found->index == index ? &*found : nullptr;
}

const Finding* Report::firstFailure() const {
    const auto worst = std::ranges::max_element(findings, {}, &Finding::verdict);
    return worst != findings.end() && worst->verdict != Verdict::Accepted ? &*worst : nullptr;
}

int Report::failureCount() const {
    return static_cast<int>(std::ranges::count_if(
        findings, [](const Finding& finding) { return finding.verdict != Verdict::Accepted; }));
}

} // namespace pourslide
