#pragma once

#include <QTranslator>

namespace pourslide {

enum class LanguageChoice { System, English, Chinese };

/// Keeps the application, and Qt's own dialogs, in one language for as long as it lives.
class Translation {
public:
    /// Says whether the language has changed.
    bool apply(LanguageChoice choice);

    [[nodiscard]] bool wouldChange(LanguageChoice choice) const;

    /// "en" or "zh_CN".
    [[nodiscard]] QString code() const { return m_isChinese ? "zh_CN" : "en"; }

private:
    bool m_isChinese = false;
    QTranslator m_own;
    QTranslator m_qts;
};

} // namespace pourslide
