#include "support/forms.h"
#include "support/reading.h"
#include "support/testing.h"

#include <stdlib.h>

#define DRESSING                                                                                   \
    "At line:1 char:1\r\n+ python train.py\r\n+ ~~~~~~~~~~~~~~~\r\n"                               \
    "    + CategoryInfo          : NotSpecified: (a:String) \r\n   [], RemoteException\r\n"        \
    "    + FullyQualifiedErrorId : NativeCommandError\r\n \r\n"

static const char *const lines[] = {
    "C:\\envs\\torch\\lib\\site-packages\\torch\\cuda\\amp.py:12: UserWarning: this is an old way "
    "to ask for mixed precision, and a later release will no longer offer it",
    "Traceback (most recent call last):",
    "  File \"C:\\work\\experiments\\segmentation\\train.py\", line 88, in <module>",
    "    loss.backward()",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total "
    "capacity of 8.00 GiB of which 0 bytes is free.",
};

static void wrapping_is_undone_at_any_width(void **state) {
    (void)state;
    struct buffer log = {0};
    for (size_t i = 0; i < sizeof(lines) / sizeof(*lines); i++) {
        buffer_printf(&log, "%s\n", lines[i]);
    }
    for (size_t width = 30; width < 130; width++) {
        for (int at_spaces = 0; at_spaces < 2; at_spaces++) {
            struct buffer dressed = {0};
            form_powershell_at(&dressed, buffer_span(&log), width, at_spaces);
            char *text = read_input(buffer_span(&dressed));
            assert_lacks(text, "python");
            assert_lacks(text, "RemoteException");
            for (size_t i = 0; i < sizeof(lines) / sizeof(*lines); i++) {
                assert_contains(text, lines[i]);
            }
            assert_contains(text, ":torch.OutOfMemoryError");
            free(text);
            buffer_release(&dressed);
        }
    }
    buffer_release(&log);
}

static void a_record_is_found_wherever_the_reads_fall(void **state) {
    (void)state;
    const int filler_lines = 300;
    for (int before = 0; before <= filler_lines; before += 7) {
        struct buffer log = {0};
        for (int i = 0; i <= filler_lines; i++) {
            buffer_puts(&log, i == before ? "python : Killed\r\n" DRESSING : "");
            buffer_printf(&log, "step %d of Qwen, with a loss of 2.5\r\n", i);
        }
        char *text = read_input(buffer_span(&log));
        assert_contains(text, ":Killed\n");
        assert_lacks(text, "RemoteException");
        free(text);
        buffer_release(&log);
    }
}

static void lines_keep_their_numbers(void **state) {
    (void)state;
    assert_reads(BYTES("out\r\npython : a\r\n" DRESSING
                       "ValueError: a message that is broken in the middle of a\r\nword\r\nb\r\n"),
                 "1:out\n2:a\n10:ValueError: a message that is broken in the middle of aword\n"
                 "12:b\n");
}

static void a_line_that_fills_the_window_by_chance_is_left(void **state) {
    (void)state;
    assert_reads(
        BYTES("python : \r\n" DRESSING
              "    loss = criterion(outputs, labels) + penalty(models)\r\nKeyError: 1\r\n"),
        "9:    loss = criterion(outputs, labels) + penalty(models)\n10:KeyError: 1\n");
}

static void any_command_is_dressed_in_utf16(void **state) {
    (void)state;
    struct buffer saved = {0};
    form_utf16le(&saved, span_of("\xEF\xBB\xBF"
                                 "Epoch : 1\r\ntorchrun : Killed\r\n" DRESSING));
    assert_reads(buffer_span(&saved), "1:Epoch : 1\n2:Killed\n");
    buffer_release(&saved);
}

static void powershell_s_own_errors_stay(void **state) {
    (void)state;
    assert_reads(BYTES("python : not found\r\n    + FullyQualifiedErrorId : CommandNotFound\r\n"),
                 "1:python : not found\n2:    + FullyQualifiedErrorId : CommandNotFound\n");
}

static void a_version_table_is_not_held_back(void **state) {
    (void)state;
    assert_reads_at_once(BYTES("python : 3.12.1\ntorch : 2.6\nKilled\n"),
                         "1:python : 3.12.1\n2:torch : 2.6\n3:Killed\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrapping_is_undone_at_any_width),
        cmocka_unit_test(a_record_is_found_wherever_the_reads_fall),
        cmocka_unit_test(lines_keep_their_numbers),
        cmocka_unit_test(a_line_that_fills_the_window_by_chance_is_left),
        cmocka_unit_test(any_command_is_dressed_in_utf16),
        cmocka_unit_test(powershell_s_own_errors_stay),
        cmocka_unit_test(a_version_table_is_not_held_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
