#include "snapshot/stack_hook.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <unistd.h>

#define OWN_PATH "/opt/lib"

static char *install_under(const char *parent) {
    assert_int_equal(setenv("PYTHONPATH", OWN_PATH, 1), 0);
    assert_int_equal(setenv("TMPDIR", parent, 1), 0);
    char *folder = stack_hook_install();
    assert_int_equal(unsetenv("TMPDIR"), 0);
    return folder;
}

static void the_hook_goes_first_on_the_path_and_leaves_nothing(void **state) {
    const char *parent = scratch_path(*state, "tmp/");
    char *folder = install_under(parent);
    assert_non_null(folder);
    const char *text = getenv("PYTHONPATH");
    assert_contains(text, folder);
    assert_string_equal(text + strlen(folder), ":" OWN_PATH);
    stack_hook_remove(folder);
    assert_int_equal(rmdir(parent), 0);
}

static void a_folder_that_the_path_cannot_name_is_refused(void **state) {
    const char *parent = scratch_path(*state, "job-04:12/");
    assert_null(install_under(parent));
    assert_string_equal(getenv("PYTHONPATH"), OWN_PATH);
    assert_int_equal(rmdir(parent), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_hook_goes_first_on_the_path_and_leaves_nothing),
        FOLDER_TEST(a_folder_that_the_path_cannot_name_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
