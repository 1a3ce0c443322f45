include(CMakePackageConfigHelpers)

# The engines, for other projects.
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/PourSlide)
write_basic_package_version_file(PourSlideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS pourslide_engines EXPORT PourSlideTargets COMPONENT Development)
install(EXPORT PourSlideTargets NAMESPACE PourSlide:: DESTINATION ${config_folder} COMPONENT Development)
install(FILES PourSlideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PourSlideConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT Development)
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/pourslide TYPE INCLUDE COMPONENT Development)
if(NOT POURSLIDE_APP)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)
set(POURSLIDE_MAINTAINER "PourSlide maintainers <maintainers@pourslide.example>" CACHE STRING
    "Who the packages name as their maintainer, and as the address for requests for source code")
configure_file(THIRD-PARTY.txt.in THIRD-PARTY.txt @ONLY)
if(WIN32)
    include(windows/zip.cmake)
    return()
endif()

# The programs, and what a desktop and a shell want to know about them.
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS pourslide pourslide-cli BUNDLE DESTINATION .)
install(FILES pourslide.desktop DESTINATION ${share}/applications)
install(FILES org.pourslide.PourSlide.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../resources/icons/pourslide.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${share}/doc/pourslide RENAME copyright)
# xxHash is the one library that is compiled into the programs. The others are packages with terms of their own.
install(FILES /usr/share/doc/libxxhash-dev/copyright DESTINATION ${share}/doc/pourslide RENAME xxhash-copyright OPTIONAL)
foreach(program IN ITEMS pourslide pourslide-cli)
    install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME ${program})
endforeach()

# Installs a file compressed as Debian's policy has it: as small as can be, and with no time stamp.
find_program(GZIP gzip)
function(install_compressed source name destination)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(${source} ${file} @ONLY)
    if(GZIP)
        execute_process(COMMAND ${GZIP} -9nc ${file} OUTPUT_FILE ${file}.gz COMMAND_ERROR_IS_FATAL ANY)
        string(APPEND file .gz)
    endif()
    install(FILES ${file} DESTINATION ${destination})
endfunction()

string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
install_compressed(pourslide.1 pourslide.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(pourslide-cli.1 pourslide-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog.in changelog ${share}/doc/pourslide)

include(deb.cmake)
