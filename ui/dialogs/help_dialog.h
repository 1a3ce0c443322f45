#pragma once

#include "ui/dialogs/help_page.h"

#include <QDialog>

namespace pourslide {

/// Shows the pages in resources/help.
class HelpDialog : public QDialog {
public:
    /// `language` is the name of a folder there, and `first` the file of the page to show.
    HelpDialog(QWidget* window, const QString& language, const QList<HelpPage>& pages, const QString& first);
};

} // namespace pourslide
