#include "sim/base/yaml_fault.h"

static Place place_of_byte(const char *path, const GString *bytes, size_t offset) {
    Place place = {path, 1, 1};
    for (size_t i = 0; i < MIN(offset, bytes->len); i++) {
        bool continues_a_letter = (bytes->str[i] & 0xC0) == 0x80;
        place.line += bytes->str[i] == '\n';
        place.column = bytes->str[i] == '\n' ? 1 : place.column + !continues_a_letter;
    }
    return place;
}

static const struct {
    const char *problem, *advice;
    bool at_context; // libyaml notices these lines later than they were made
} ADVICE[] = {
    {"mapping values are not allowed",
     "a colon is out of place; check the indent and the line above, and put quotes round any text "
     "that has a colon in it",
     false},
    {"could not find expected ':'", "expected 'key: value', with a space after the colon", true},
    {"did not find expected key", "this is not lined up with the keys above it", false},
    {"did not find expected '-'", "this is not lined up with the list above it", false},
    {"did not find expected ',' or ']'", "this '[' is not closed", true},
    {"did not find expected ',' or '}'", "this '{' is not closed", true},
    {"found unexpected end of stream", "this quotation mark is not closed", true},
};

bool yaml_fault(const yaml_parser_t *parser, const char *path, const GString *bytes,
                GError **error) {
    const char *problem = parser->problem ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR) {
        return bad_input_at(error, place_of_byte(path, bytes, parser->problem_offset),
                            "%s; save the file as plain UTF-8 text", problem);
    }
    Place place = yaml_place(path, parser->problem_mark);
    int next = parser->buffer.pointer ? *parser->buffer.pointer : 0;
    if (next == '\t') {
        return bad_input_at(error, place, "found a tab, where YAML needs spaces");
    }
    if (next == '`') {
        return bad_input_at(error, place, "found a backquote; remove any ``` lines round the text");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ADVICE); i++) {
        if (g_str_has_prefix(problem, ADVICE[i].problem)) {
            place = ADVICE[i].at_context ? yaml_place(path, parser->context_mark) : place;
            return bad_input_at(error, place, "%s", ADVICE[i].advice);
        }
    }
    return bad_input_at(error, place, "%s%s%s", problem, parser->context ? " " : "",
                        parser->context ? parser->context : "");
}

bool yaml_check_spaces(const char *path, const GString *bytes, GError **error) {
    g_autoptr(GRegex) misplaced =
        g_regex_new("^(?:[ -]*|[^#:\\n]*:)(\\xC2\\xA0)", G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int offset = 0;
    if (!g_regex_match_full(misplaced, bytes->str, (gssize)bytes->len, 0, 0, &match, NULL)) {
        return true;
    }
    g_match_info_fetch_pos(match, 1, &offset, NULL);
    return bad_input_at(error, place_of_byte(path, bytes, offset),
                        "found a no-break space, where YAML needs a plain one; type it again");
}
