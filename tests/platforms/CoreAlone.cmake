# Tests a build of the core alone: installs it, and then builds and runs an outside project against the package.

enable_testing()
add_test(NAME core_install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${PROJECT_BINARY_DIR}/installed)
add_test(NAME core_package COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_LIST_DIR}/core_alone ${PROJECT_BINARY_DIR}/core_alone
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_PREFIX_PATH=${PROJECT_BINARY_DIR}/installed
    --test-command core_alone)
set_tests_properties(core_install PROPERTIES FIXTURES_SETUP installed_core)
set_tests_properties(core_package PROPERTIES FIXTURES_REQUIRED installed_core)
