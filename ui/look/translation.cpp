#include "ui/look/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace pourslide {
namespace {

/// Whether Chinese comes before English among the user's languages.
bool systemPrefersChinese() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh") || name.startsWith("en")) {
            return name.startsWith("zh");
        }
    }
    return false;
}

} // namespace

bool Translation::wouldChange(LanguageChoice choice) const {
    return m_isChinese !=
           (choice == LanguageChoice::System ? systemPrefersChinese() : choice == LanguageChoice::Chinese);
}

bool Translation::apply(LanguageChoice choice) {
    if (!wouldChange(choice)) {
        return false;
    }
    m_isChinese = !m_isChinese;
    QCoreApplication::removeTranslator(&m_qts);
    QCoreApplication::removeTranslator(&m_own);
    if (m_isChinese && m_qts.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qts);
    }
    if (m_isChinese && m_own.load(":/translations/pourslide_zh_CN.qm")) {
        QCoreApplication::installTranslator(&m_own);
    }
    return true;
}

} // namespace pourslide
