include(engines.cmake)
if(NOT POURSLIDE_APP)
    return()
endif()

# The table of problems. Each name is a file in judge/problems that defines `problems::NAME()`.
# When an input fits several, the earliest wins.
set(problems
    jugs
    uva571
    uva227
    poj3414
)
list(TRANSFORM problems REPLACE ".+" "judge/problems/\\0.cpp" OUTPUT_VARIABLE problem_sources)
list(TRANSFORM problems REPLACE ".+" "const Problem& \\0()" OUTPUT_VARIABLE problem_declarations)
list(TRANSFORM problems REPLACE ".+" "&problems::\\0()" OUTPUT_VARIABLE problem_entries)
list(JOIN problem_entries ", " problem_entries)
configure_file(judge/problem_table.cpp.in problem_table.cpp @ONLY)

# Reading, answering and judging: QtCore, but no widgets and no painting.
add_library(pourslide_judge STATIC
    ${problem_sources}
    ${CMAKE_CURRENT_BINARY_DIR}/problem_table.cpp
    judge/answer.cpp
    judge/board_lines.cpp
    judge/board_list.cpp
    judge/case_reader.cpp
    judge/check/check.cpp
    judge/check/explanation.cpp
    judge/check/findings.cpp
    judge/check/jug_answer.cpp
    judge/check/jug_check.cpp
    judge/check/mistake.cpp
    judge/check/output_cursor.cpp
    judge/check/report.cpp
    judge/check/slide_answer.cpp
    judge/check/slide_check.cpp
    judge/check/slide_suspects.cpp
    judge/input.cpp
    judge/jug_fields.cpp
    judge/jug_layout.cpp
    judge/jug_problem.cpp
    judge/jug_reader.cpp
    judge/jug_samples.cpp
    judge/problem.cpp
    judge/run/program.cpp
    judge/run/stress.cpp
    judge/run/toolchain.cpp
    judge/run/trial.cpp
    judge/slide_reader.cpp
    judge/slide_samples.cpp
    judge/wording.cpp
    platform/process_family_posix.cpp
    platform/stream_posix.cpp
    platform/terminal_posix.cpp
    tables/table_file.cpp
    tables/table_store.cpp
    text/diagnostics.cpp
    text/encoding.cpp
    text/files.cpp
    text/sample.cpp
    text/source.cpp
    text/writer.cpp
)
target_link_libraries(pourslide_judge PUBLIC pourslide_engines Qt6::Core)
target_include_directories(pourslide_judge PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(pourslide_judge SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_precompile_headers(pourslide_judge PRIVATE <QCoreApplication> <QFile> <functional> <variant>)
