#pragma once

#include <QString>

namespace pourslide {

struct HelpPage {
    QString file; ///< In resources/help, without its suffix.
    QString title;
};

} // namespace pourslide
