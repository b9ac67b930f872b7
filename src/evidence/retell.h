/** A stack or a dump in one line of safe text, which the `stack_line` marker reads back. */
#ifndef EVIDENCE_RETELL_H
#define EVIDENCE_RETELL_H

#include "evidence/dossier.h"

/** What such a line starts with. */
#define RETOLD_PREFIX "dltriage saw "

/** "process 812 (parent 790, rank 1, host gpu-07, state S) busy at data.py:19 in read_shard" */
void retell_observation(struct buffer *out, const struct observation *observation);

/** "rank 1 of 4 inside all_reduce 7 of group 0 (dp), Float 16x4 = 64, at train.py:23 in step" */
void retell_dump(struct buffer *out, const struct dump *dump);

/** The rest of that line: how far the dossier's dump `index` got in each of its groups. */
void retell_groups(struct buffer *out, const struct dossier *dossier, size_t index);

#endif
