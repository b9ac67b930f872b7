/**
 * The error record in which Windows PowerShell dresses a program's first line on standard error:
 *
 *     python.exe : the program's own line
 *     At line:1 char:1                       (in the user's language)
 *     + python train.py 2> train.log
 *     + ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
 *         + CategoryInfo          : NotSpecified: (the program's own line:String) [], ...
 *         + FullyQualifiedErrorId : NativeCommandError
 *
 * Any of these lines may be wrapped, which shows the width of the window.
 */
#ifndef INPUT_POWERSHELL_RECORD_H
#define INPUT_POWERSHELL_RECORD_H

#include "base/buffer.h"
#include "input/wrapping.h"

struct powershell_record {
    /** The first lines, with their ends: the command's name, " : " and the program's own line. */
    struct span head;
    struct window window;
};

/**
 * Whether a record may start with `line`. Unless `any_command`, only Python's or an .exe's does.
 */
bool powershell_record_may_start(struct span line, bool any_command);

/** False if, without `any_command`, no record can lie in `lines` or be left open by them. */
bool powershell_record_may_be_in(struct span lines);

/** Whether `lines` are one whole record, up to the end of its last line. */
bool powershell_record_parse(struct span lines, struct powershell_record *record);

/** Put the program's own line, unwrapped, in the empty buffer `line`. */
void powershell_record_append_own_line(const struct powershell_record *record, struct buffer *line);

#endif
