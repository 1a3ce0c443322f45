# Each folder in seeds/ belongs to the fuzzer of its name. Without libFuzzer, a fuzzer is a test that runs its
# seeds once, so an input that found a fault becomes a test by moving there.
add_library(fuzz_properties STATIC properties.cpp)
target_link_libraries(fuzz_properties PUBLIC pourslide_judge)
add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PRIVATE pourslide_judge)
add_custom_target(fuzzers)

foreach(name IN ITEMS board_list checker jug_reader slide_reader table_loader)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_properties)
    add_dependencies(fuzzers fuzz_${name})
    if(POURSLIDE_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
        add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    endif()
endforeach()
