// What the files that read a list share. Nothing outside this folder needs it.
#pragma once

#include "sim/army/spelling.h"
#include "sim/army/strength.h"
#include "sim/base/limits.h"
#include "sim/load/army/cells.h"
#include "sim/load/army/token.h"

enum { MOST_COLUMNS = 64, MOST_SHARES = 8, MOST_COUNT = 99999 };

// What a number is of, and so what a spreadsheet's column holds.
typedef enum {
    ROLE_UNKNOWN,
    ROLE_COUNT,
    ROLE_AP,
    ROLE_AP_EACH,
    ROLE_EE,
    ROLE_BREAK,
    ROLE_COMMAND,
    ROLE_SHARE, // how many of the row are in the command that heads the column
    ROLE_NAME,
    ROLE_NOTE,
    ROLE_TROOP,
    ROLE_DRILL,
    ROLE_GRADE,
    ROLE_GENERAL,
    ROLE_YES_NO, // whether the troops are what the header says, such as "Irregular"
    ROLE_INDEX,
} Role;

typedef enum { SCOPE_TROOPS, SCOPE_COMMAND, SCOPE_EITHER, SCOPE_ARMY } Scope;

// A number that the list states, to be checked.
typedef struct {
    Role role;
    double number;
    Scope scope;
    bool in_row;
    bool in_long_line; // one of several troops, so that it may be the sum of their command
    int line, command;
    Contingent
        of[3]; // for SCOPE_TROOPS: the troops, any that they are paired with, and their general
} Claim;

// Something declared for all troops of a kind: `as` has the marks that they get.
typedef struct {
    TroopSet troops;
    bool drills[DRILL_COUNT];
    Contingent as;
} Declaration;

// What a line has, apart from troops.
typedef struct {
    bool count, leading_count, stray_part, general, command, numbers;
    bool misspelt;
    bool troops_then_count, name_then_count; // "Kn 4"; "Lancers 4"
    bool after_troop;                        // something follows the last troop
    const Token *name_at_end;                // the word before a count that no word follows
    int words;
} Signs;

// A note that names troops of this type. It is their heading if they are the next to be listed.
typedef struct {
    const char *text;
    int line, type;
} Doubt;

// Commands that stand side by side, and so are whole only at the end of the list.
typedef struct {
    GArray *commands[MOST_SHARES]; // of Contingent, or NULL
    int unshared;                  // the first line whose troops are in no command
    bool shared;                   // some line's are in one
} Shares;

// Ways of writing that show on one line of a list, and settle the meaning of others.
typedef struct {
    bool figures;      // DBA's: "4Sp" is one element, of four figures
    bool morale;       // DBMM's: its break points and bare sums are in ME
    bool rears_apart;  // the rear elements of double bases have lines of their own
    bool counts_pairs; // "3 Bw(X/O)" has shown that such a count is of double bases
    bool bare_costs;   // a general has shown that a number after troops may be their cost
} Notation;

typedef struct {
    const Rules *rules;
    Army *army;
    Place place;
    Patterns *patterns;
    TroopSet baggage, may_be_chariots, may_be_double_based, may_have_bows, may_form_hedgehog;
    Role columns[MOST_COLUMNS];
    GStrv header; // the names of those columns
    Notation notation;
    char mark;                      // between its cells
    int strange_header;             // the line of what may be one, in words that are not known
    bool numbered;                  // its lines are, by a word processor
    bool in_row;                    // this line has cells, under a header
    bool headed;                    // the last command has a heading
    guint pause;                    // how many contingents it had at the last blank line or note
    int troops_line;                // the last line with troops
    gint64 elements;                // on all lines so far
    int generals[GENERAL_ALLY + 1]; // how many of each kind have been enlisted
    int not_taken;          // the line of a heading such as "Not taken:", until the next command
    bool irregular;         // a line has said that the troops below it are
    bool irregular_command; // and it spoke only for its own command
    Shares shares;
    Doubt doubt;
    GArray *claims, *declarations;
} Reader;

// reader.c
bool reader_init(Reader *reader, GError **error);
void reader_clear(Reader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)
void kept_free(void *kept);
char *keep_text(Army *army, char *text); // takes it over, and returns it
GArray *keep_array(Army *army, guint item_size);
void add_remark(Reader *reader, RemarkKind kind, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
Role column_role(const Reader *reader, const Token *token);
bool has_column(const Reader *reader, Role role);
bool is_opening(const Reader *reader); // nothing has been read that a title comes before
void set_aside(Reader *reader, RemarkKind kind, const char *line);
void set_note_aside(Reader *reader, const char *line); // or the title
void pause_command(Reader *reader);
bool error_on_line(const Reader *reader, int line, GError **error);

// command.c
#define COMMAND_WORD                                                                               \
    "commands?|cmd|wing|cent(re|er)|reserve|van|(van|rear|advance).?guard|corps|division|flank|"   \
    "left|right|allies|contingent|c\\d"
ArmyCommand *last_command(Reader *reader); // opens one if there is none
void drop_empty_command(Reader *reader);
void begin_command(Reader *reader, const char *name); // unless it is the one that is open
void read_heading(Reader *reader, Span span, bool by_general);
void read_row_heading(Reader *reader, Span *span);
bool is_train(const Reader *reader, const Contingent *troops); // Bg or TF
void enlist(Reader *reader, const Contingent *troops);
bool check_commands(const Reader *reader, GError **error); // that there are not too many

// shares.c
bool share_out(Reader *reader, Contingent troops, const int shares[MOST_SHARES], GError **error);
bool share_by_columns(Reader *reader, Span row, const Contingent *troops, GError **error);
bool open_shared_commands(Reader *reader, GError **error);

// total.c: numbers without a unit are claims only if `bare_too`.
void read_claims(Reader *reader, Span span, Scope scope, bool bare_too);
void read_total(Reader *reader, Span span, const char *line);

// list.c
bool read_list(Reader *reader, const char *text, GError **error);

// line.c
bool read_line(Reader *reader, const char *typed, GError **error);

// shorthand.c: "Right wing as left", "4 Bd of which 2 Bd(S)" and "All irregular".
#define ALL_OF_A_DRILL "(all (troops |elements )?(are )?)?(irr|irreg|reg|(ir)?regulars?)[.:)\\s]*$"
bool check_written_out(const Reader *reader, const char *line, GError **error);
bool check_counted_once(const Reader *reader, const char *line, GError **error); // of troops
bool check_not_remark(const Reader *reader, Span span, const Token *troop, bool counted,
                      GError **error);
void read_common_drill(Reader *reader, const char *line);

// signs.c
Signs signs_of(const Reader *reader, Span span);

// doubt.c: `next` is the next troops listed, or NULL.
void doubt_note(Reader *reader, Span span, const Signs *signs, const char *line);
void doubt_heading(Reader *reader, const Signs *signs);
void settle_doubt(Reader *reader, const Contingent *next);

// header.c: true if the line names a spreadsheet's columns.
#define IN_ENGLISH "name them in English, as in 'Command, Troop, Qty, AP each, Total'"
bool read_header(Reader *reader, const char *cells);
char *spell_out_cells(const Reader *reader, const char *cells); // "yes" and "R" as what they mean

// notation.c
void find_notation(Reader *reader, const char *text);
void drop_figures(const Reader *reader, Span line);
bool check_figures(Span span, const Token *troop, GError **error);

// editor.c: the two files of the DBM army list editor.
bool is_editor_xml(const Reader *reader, const char *text);
bool read_editor_xml(Reader *reader, const char *text, GError **error);
bool is_editor_export(const Reader *reader, const char *text);
bool read_editor_export(Reader *reader, char **lines, GError **error);

// sheet.c: a row of the CSV that this program writes.
bool is_sheet_row(const Reader *reader, const char *cells);
bool read_sheet_row(Reader *reader, const char *cells, GError **error);

// mark.c: turns the words that name troops into TOKEN_TROOP. Returns the greatest sureness, or 0.
enum { SURE_NAME = 1, SURE_CODE, SURE_FULL }; // "archers"; "Bw" or "Irr archers"; "Bw(O)"
int mark_troops(const Reader *reader, Span line);
bool is_stray_part(const Token *token); // a drill or a grade, of no troop that was found
bool refuse_troops(const Reader *reader, Span span, GError **error);

#define NUMBER_WORD                                                                                \
    "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|"    \
    "nine)teen|twenty|dozen|pair|couple|several"

// leftover.c: gives the troop any drill or grade that stands apart from it, and refuses a word that
// may change its meaning.
bool read_leftovers(const Reader *reader, Span span, Token *troop, GError **error);

// slip.c
bool check_slips(const Reader *reader, Span span, const Token *troop, GError **error);
bool check_keyword(const Token *first, GError **error); // of a line that declares nothing
bool is_misspelt_troop(const Reader *reader, const Token *token);

// numbers.c: the role of a number by its unit or its column. Uses up the unit.
Role number_role(const Reader *reader, Span span, Token *number);
bool read_numbers(Reader *reader, Span span, const Token *troop, int *count, GArray *claims,
                  GError **error);
bool take_count(const Token *token, int *count, GError **error);

// pair.c: two kinds of troops with one count, which are mostly double bases.
void mark_pairs(const Reader *reader, Span line);
bool split_pair(Reader *reader, Span span, const Token *troop, const GArray *claims,
                Contingent pair[2], GError **error);

// row.c: adds the troops of marked tokens to an array of Contingent.
bool read_troops(Reader *reader, Span line, GArray *into, GError **error);
bool read_troops_text(Reader *reader, const char *text, GArray *into, GError **error);

// contingent.c: the same for one troop.
bool read_contingent(Reader *reader, Span span, GArray *into, GError **error);
bool is_baggage(const Reader *reader, TroopName name);
bool troop_of(const Reader *reader, TroopName name, Contingent *contingent, GError **error);

// One contingent from a text that this program has put together.
bool read_one(Reader *reader, const char *text, Contingent *troops, GError **error);

// declare.c: sets `found` if the line is a declaration.
bool read_declaration(Reader *reader, const char *line, bool *found, GError **error);
void apply_declarations(Reader *reader);

// package.c
bool read_package(Reader *reader, const char *name, const char *text, GError **error);
bool take_packages(Reader *reader, const char *const *names, GError **error);
Package *find_package(const Army *army, const char *name);
gint64 count_alike(const GArray *contingents, const Contingent *like);
bool has_all(const GArray *contingents, const GArray *wanted);

// claim.c
bool states_ap(const Reader *reader, const GArray *claims, const Contingent pair[2]);
void check_totals(Reader *reader);

// check.c
void check_core(Reader *reader);
void check_army(Reader *reader);
