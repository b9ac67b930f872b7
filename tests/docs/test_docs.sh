#!/usr/bin/env bash
# test_docs.sh PROGRAM: the docs say what the program does. With REFRESH set, make them say it.
#
# In a ```console block, each "$ " line is run, and must print what follows it. Each page has a
# scratch folder with samples/ and rules/ in it. A block that comes just after "<!-- file: NAME -->"
# is saved there under that name.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset DLTRIAGE_RULES GITHUB_STEP_SUMMARY GITHUB_WORKSPACE
command -v jq >/dev/null || { echo "skipped: needs jq" && exit 77; }

# Copy a page from standard input, with each command's real output.
replay() {
    local line block='' file='' status=0
    while IFS= read -r line; do
        if [[ -n $block && $line == '```' ]]; then
            block='' file=''
        elif [[ $block == '```console' && $line == '$ '* ]]; then
            printf '%s\n' "$line"
            bash -c "(exit $status); ${line#'$ '}" 2>&1 </dev/null && status=0 || status=$?
            continue
        elif [[ $block == '```console' ]]; then
            continue
        elif [[ -n $block && -n $file ]]; then
            printf '%s\n' "$line" >>"$file"
        elif [[ -z $block && $line == '```'* ]]; then
            block=$line
        elif [[ -z $block && $line =~ ^'<!-- file: '([a-z._-]+)' -->'$ ]]; then
            file=${BASH_REMATCH[1]}
        fi
        printf '%s\n' "$line"
    done
}

check_outputs() {
    local folder
    folder=$(mktemp -d -p "$scratch")
    cp -R "$root/samples" "$root/rules" "$folder"
    find "$folder" -exec touch -d 2026-03-01T04:12:09Z {} +
    (cd "$folder" && replay) <"$1" >"$scratch/page"
    [[ -z ${REFRESH-} ]] || cat "$scratch/page" >"$1"
    diff -u "$1" "$scratch/page" || problem "$1 is out of date; ./dev refresh updates it"
}

# The anchors that GitHub makes of a page's headings.
anchors() {
    sed -nE 's/^#+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

check_links() {
    local target anchor page
    while IFS='#' read -r target anchor; do
        page=$(dirname "$1")/${target:-$(basename "$1")}
        if [[ ! -e $page ]]; then
            problem "$1 links to $target, which does not exist"
        elif [[ $anchor ]] && ! grep -qxF -- "$anchor" <(anchors "$page"); then
            problem "$1 links to $target#$anchor, which is no heading"
        fi
    done < <(grep -oE '\]\([a-zA-Z0-9./_#-]+\)' "$1" | sed -E 's/^..(.*).$/\1/')
}

check_options() {
    local command option
    for command in '' run scan; do
        for option in $(dltriage $command --help | grep -oE '^  --[a-z-]+'); do
            grep -qE -- "\`${option}[\` ]" docs/usage.md || problem "docs/usage.md lacks $option"
        done
    done
}

problem() {
    echo "$1" >&2
    problems=$((problems + 1))
}

cd "$root"
problems=0
for page in README.md docs/*.md; do
    if grep -q '^```console$' "$page"; then
        check_outputs "$page"
    fi
    check_links "$page"
    [[ $page == README.md ]] || grep -qF "($page)" README.md || problem "README.md lacks $page"
done
check_options
((problems == 0))
