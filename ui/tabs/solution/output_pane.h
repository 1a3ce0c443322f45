#pragma once

#include "ui/model/session.h"
#include "ui/widgets/parts.h"

namespace pourslide {

/// The judge's exact output for the whole input, with its white space visible.
class OutputPane : public Card {
public:
    explicit OutputPane(Session& session, QAction* copy, QAction* save);
};

} // namespace pourslide
