#pragma once

#include "core/run/source_fault.h"

#include <QPlainTextEdit>

namespace pourslide {

/// The user's source with numbers on its lines, and the one at fault marked.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    /// `build` may be null.
    void present(const std::shared_ptr<const Build>& build, const std::optional<SourceFault>& fault);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::shared_ptr<const Build> m_build;
    int m_marked = 0;
};

} // namespace pourslide
