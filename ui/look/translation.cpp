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

bool Translation::apply(LanguageChoice choice) {
    const bool isChinese =
        choice == LanguageChoice::System ? systemPrefersChinese() : choice == LanguageChoice::Chinese;
    if (std::exchange(m_isChinese, isChinese) == isChinese) {
        return false;
    }
    QCoreApplication::removeTranslator(&m_qts);
    QCoreApplication::removeTranslator(&m_own);
    if (isChinese && m_qts.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qts);
    }
    if (isChinese && m_own.load(":/translations/pourslide_zh_CN.qm")) {
        QCoreApplication::installTranslator(&m_own);
    }
    return true;
}

} // namespace pourslide
