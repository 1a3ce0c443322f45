#include "app/search_arguments.h"

#include "core/text/failure.h"

namespace pourslide {

namespace {

/// The places in `known` of an option's values, which have commas between them.
std::vector<qsizetype> listOf(const Arguments& arguments, const QString& option, const QStringList& known) {
    std::vector<qsizetype> places;
    for (const QString& word : arguments.text(option).split(u',')) {
        const qsizetype place = known.indexOf(word.trimmed());
        if (place < 0) {
            arguments.refuse(QString("--%1 takes %2, not \"%3\"").arg(option, known.join(", "), word));
        }
        places.push_back(place);
    }
    return places;
}

} // namespace

QList<QCommandLineOption> searchOptions() {
    return {{"algorithm", "bfs, dfs, iddfs, ucs, greedy, astar, idastar or bidirectional; bfs if left out.",
             "A[,A]"},
            {"heuristic", "none, misplaced, manhattan or conflict; manhattan if left out, and none for jugs.",
             "H[,H]"},
            {"weight", "astar takes the least g + W*h; 1 if left out.", "W"},
            {"goal-test", "taken or generated: when a state is tested; taken if left out.", "WHEN"},
            {"order", "The moves to try first, as in L,R,U,D or 'fill A,fill B'.", "MOVES"},
            {"max-states", "Stop after this many expansions.", "N"}};
}

MethodChoice methodChoiceOf(const Arguments& arguments) {
    MethodChoice choice;
    if (arguments.has("algorithm")) {
        choice.algorithms.clear();
        for (const qsizetype place :
             listOf(arguments, "algorithm",
                    QStringList(search::algorithmNames.begin(), search::algorithmNames.end()))) {
            choice.algorithms.push_back(static_cast<search::Algorithm>(place));
        }
    }
    if (arguments.has("heuristic")) {
        QStringList names;
        std::ranges::transform(allHeuristics(), std::back_inserter(names), &HeuristicTitle::name);
        for (const qsizetype place : listOf(arguments, "heuristic", names)) {
            choice.heuristics.push_back(names[place].toStdString());
        }
    }
    if (const auto weight = arguments.number("weight", 0, search::mostWeight.value())) {
        choice.weight = search::Decimal::nearest(*weight);
    }
    return choice;
}

search::Rules searchRulesOf(const Arguments& arguments, search::Rules rules) {
    if (const auto place = arguments.choice("goal-test", {"taken", "generated"})) {
        rules.goalTest = static_cast<search::GoalTest>(*place);
    }
    rules.mostExpanded = arguments.integer("max-states", 1).value_or(rules.mostExpanded);
    for (const QString& name : arguments.text("order").split(u',', Qt::SkipEmptyParts)) {
        rules.firstMoves.push_back(name.toStdString());
    }
    return rules;
}

void requireKnownMoves(const Input& input, const search::Rules& rules) {
    std::vector<std::string> unknown = rules.firstMoves;
    QStringList known;
    input.forEachGood([&](const Case& item, CaseIndex /*index*/) {
        if (!unknown.empty()) {
            const auto space = spaceOfCase(input, item);
            std::erase_if(unknown,
                          [&](const std::string& name) { return space->moveNamed(name).has_value(); });
            known.clear();
            std::ranges::transform(space->moveNames(), std::back_inserter(known), QString::fromStdString);
        }
    });
    if (!unknown.empty() && !known.isEmpty()) {
        throw Failure(input.source().name(),
                      QString("--order takes the moves %1, not \"%2\"")
                          .arg(known.join(", "), QString::fromStdString(unknown.front())));
    }
}

} // namespace pourslide
