#pragma once

#include <QDialog>

namespace pourslide {

enum class HelpPage { Jugs, Slide, Checking, Keys };

/// Shows the pages in resources/help.
class HelpDialog : public QDialog {
public:
    /// `language` is the name of a folder there.
    HelpDialog(QWidget* window, const QString& language, HelpPage first);
};

} // namespace pourslide
