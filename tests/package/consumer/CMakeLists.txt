# An outside project. install_test.cpp builds it both ways.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(POURSLIDE_URL)
    include(FetchContent)
    FetchContent_Declare(PourSlide GIT_REPOSITORY ${POURSLIDE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(PourSlide)
else()
    find_package(PourSlide 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE PourSlide::core)
