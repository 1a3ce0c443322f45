#pragma once

#include "app/arguments.h"
#include "core/input/search_table.h"

namespace pourslide {

/// The options that choose searches, which both programs take.
[[nodiscard]] QList<QCommandLineOption> searchOptions();

[[nodiscard]] MethodChoice methodChoiceOf(const Arguments& arguments);
/// What is not given stays as in `rules`.
[[nodiscard]] search::Rules searchRulesOf(const Arguments& arguments, search::Rules rules = {});

/// Throws `Failure` if `--order` names a move that no case of the input has.
void requireKnownMoves(const Input& input, const search::Rules& rules);

} // namespace pourslide
