// army: prices and checks a list.
#include "analysis/views/army/army.h"

#include "analysis/commands/commands.h"
#include "analysis/render/cells.h"
#include "analysis/render/json.h"
#include "sim/base/shipped.h"

#include <string.h>

static const Parameter OPTION_LIST = OPTION("list", NULL, "name the shipped armies");
static const Parameter OPTION_TEXT = OPTION("text", NULL, "print the list as written, in UTF-8");
static const Parameter OPTION_PACKAGE =
    OPTION("option", "NAME", "take one of the list's option packages; repeatable");

// As CSV too they are bare names, so the first stands where a heading would.
static void write_names(Document *document) {
    GStrv names = arena_shipped(document->arena, "armies");
    json_t *json = json_member(document->json, "armies", json_array);
    Table *table = arena_table(document->arena, table_new(*names, NULL));
    for (char **name = names; *name; name++) {
        document_line(document, "%s", *name);
        json_array_append_new(json, json_text(*name));
        if (name > names) {
            table_add_text(table, *name);
        }
    }
    document->data = table;
}

// A list that these rules cannot read goes by its name.
static json_t *titles_json(const Request *request) {
    json_t *titles = json_object();
    const Army *earlier = NULL;
    for (char **name = arena_shipped(request->arena, "armies"); *name; name++) {
        Army *army = army_load(request->rules, *name, NULL, NULL, NULL, earlier, NULL);
        earlier = army ? arena_own(request->arena, army, (GDestroyNotify)army_free) : earlier;
        json_object_set_new(titles, *name, json_text(army ? army->title : *name));
    }
    return titles;
}

static bool write_as_written(Request *request, Document *document, GError **error) {
    g_autofree char *text = army_text(request->words->pdata[0],
                                      request_text(request, &PARAMETER_ENCODING, NULL), error);
    if (!text) {
        return false;
    }
    const char *start = g_str_has_prefix(text, "\ufeff") ? text + strlen("\ufeff") : text;
    g_auto(GStrv) lines = g_regex_split_simple("\\r\\n?|\\n", start, 0, 0);
    Table *table = arena_table(document->arena, table_new("text", NULL));
    for (char **line = lines; *line && (**line || line[1]); line++) {
        document_line(document, "%s", *line);
        table_add_text(table, *line);
    }
    document->data = table;
    request_open_json(request, false, document);
    g_autofree char *joined = g_strjoinv("\n", lines);
    json_object_set_new(document->json, "text", json_string(joined));
    return true;
}

static bool run(Request *request, Document *document, GError **error) {
    if (!request_load(request, document, NULL, error)) {
        return false;
    }
    if (!request_find(request, &OPTION_LIST) == !request->words->len) {
        return bad_input(error, "army takes either ARMY, a file or a shipped name, or --list");
    }
    if (request->words->len && request_find(request, &OPTION_TEXT)) {
        return write_as_written(request, document, error);
    }
    const char *const *packages = request_all(request, &OPTION_PACKAGE);
    g_autoptr(Army) army = NULL;
    if (request->words->len &&
        !(army = army_load(request->rules, request->words->pdata[0], NULL, packages,
                           request_text(request, &PARAMETER_ENCODING, NULL), NULL, error))) {
        return false;
    }
    request_open_json(request, false, document);
    if (army) {
        army_check_size(request->rules, army);
        army_write(request, army, packages, document);
    } else {
        write_names(document);
        json_object_set_new(document->json, "titles", titles_json(request));
    }
    return true;
}

const Command COMMAND_ARMY = {
    .name = "army",
    .words = "[ARMY]",
    .most_words = 1,
    .summary = "prices and checks an army list",
    .about =
        "ARMY is a shipped name, or a text file, typed or pasted from a spreadsheet, with lines "
        "like\n"
        "'Command 1', 'C-in-C Reg Cv(O)' and '4 x Reg Bd(O) @ 6AP'. The AP, EE and totals that it\n"
        "states are checked, and what DBM24 forbids is listed apart.",
    .options = PARAMETERS(&OPTION_LIST, &OPTION_TEXT, &OPTION_PACKAGE, &PARAMETER_ENCODING),
    .examples = "--list\n"
                "swiss\n"
                "french --option poitiers --option communes\n"
                "polybian-roman --with costs-3.0 --format csv",
    .run = run,
};
