#pragma once

#include "ui/model/preferences.h"

#include <QSplitter>

namespace pourslide {

/// A splitter whose sizes last from one run to the next.
class StoredSplitter : public QSplitter {
    Q_OBJECT

public:
    static constexpr int gap = 8;

    /// `sizes` hold until the user has chosen others.
    StoredSplitter(Preferences& preferences, Layout part, const QList<QWidget*>& widgets,
                   const QList<int>& sizes);

    void store() const { m_preferences.setLayout(m_part, saveState()); }

private:
    Preferences& m_preferences;
    Layout m_part;
};

} // namespace pourslide
