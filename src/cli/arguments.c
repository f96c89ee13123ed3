#include "cli/arguments.h"

#include "base/words.h"

static const struct {
    const char *value, *help;
    const char *name; /* NULL where the core names it */
    char letter;
} FLAGS[FLAG_TOTAL] = {
    [FLAG_OUTPUT] = {"FILE", "where to write; the extension picks the format", "output", 'o'},
    [OPTION_TERRAIN] = {"HEX,HEX", "the forces' hexes, in place of a scenario file", NULL, 0},
    [OPTION_SEED] = {"N", "any number or text, or `random`", NULL, 0},
    [OPTION_PAPER] = {"SIZE", "letter, legal, tabloid, a0 to a6, b0 to b6, arch-d, ansi-c or WxH", NULL, 0},
    [OPTION_THEME] = {"NAME", "colour, ink-saver or a theme file", NULL, 0},
    [OPTION_RULES] = {"FILE", "house rules", NULL, 0},
    [OPTION_METHOD] = {"NAME", "how terrain is chosen: one of `sandtable methods`, or a file", NULL, 0},
    [OPTION_DPI] = {"N", "the resolution of PNG pages (default 150)", NULL, 0},
    [FLAG_QUIET] = {NULL, "say nothing but errors and warnings", "quiet", 'q'},
    [FLAG_HELP] = {NULL, "show this help", "help", 'h'},
    [FLAG_VERSION] = {NULL, "show the version", "version", 0},
    [OPTION_ONLY] = {"PARTS", "some of setup,layout,chart,cards,stencils,markers", NULL, 0},
    [OPTION_COUNT] = {"N", "this many tables, with seeds counting up", NULL, 0},
    [OPTION_RECON] = {NULL, "show only the laid cards", NULL, 0},
    [OPTION_NO_EFFECTS] = {NULL, "leave the terrain's rules off the setup sheet", NULL, 0},
    [OPTION_RATIO] = {"1:N", "the map's scale, down to 1:1; tiled if need be", NULL, 0},
    [OPTION_SINGLE_PAGE] = {NULL, "one page as large as the map and its legend", NULL, 0},
    [OPTION_BARE] = {NULL, "only the ground and terrain, at the table's own size", NULL, 0},
    [OPTION_GRID] = {"SIZE", "squares such as 1in, hexes such as hex:4in or hex-columns:4in, or none", NULL, 0},
    [OPTION_SET] = {"SET", "kit, base, replacements or desert; with input, needed or deck", NULL, 0},
    [OPTION_SIZE] = {"SIZE", "3x5in (default), poker, bridge, tarot or WxH", NULL, 0},
    [OPTION_BACKS] = {"KIND", "none (default), duplex, fold or, with --each, once", NULL, 0},
    [OPTION_BLEED] = {"LENGTH", "run the art this far past each card, or a bare map", NULL, 0},
    [OPTION_BACK_OFFSET] = {"X,Y", "move duplex backs right and down, such as 1mm,-0.5mm", NULL, 0},
    [OPTION_EACH] = {NULL, "one card to a page or picture, for a print shop", NULL, 0},
    [OPTION_DECK_SHEET] = {NULL, "pictures of the faces and the back, for Tabletop Simulator", NULL, 0},
    [OPTION_PIECES] = {"A,C", "only these letters or map numbers, or `all` for flat pieces too", NULL, 0},
    [OPTION_LEDGE] = {"LENGTH", "the ledge round each layer, in place of the scenario's", NULL, 0},
    [OPTION_THICKNESS] = {"LENGTH", "of the hills' material, such as 10mm", NULL, 0},
    [OPTION_FIGURES] = {"LENGTH", "a man's height on the table, such as 28mm, to count plies", NULL, 0},
    [OPTION_SEPARATE] = {NULL, "each layer alone, with a glue guide", NULL, 0},
    [OPTION_CALIBRATE] = {"X,Y", "what the 100 mm bars measured along the sheet's short and long sides", NULL, 0},
    [OPTION_SHEET] = {"WxH", "the material (default 600x400mm)", NULL, 0},
    [OPTION_KERF] = {"LENGTH", "the width that the cutter takes away", NULL, 0},
    [OPTION_CREATURE] = {"SIZE", "small, man (default), ogre, giant, huge or all", NULL, 0},
    [OPTION_KEEP] = {"1,4", "the features to keep, by their numbers on the map; or all, or none", NULL, 0},
    [FLAG_JSON] = {NULL, "print JSON", "json", 0},
    [FLAG_PORT] = {"N", "the port to listen on, in place of one that is free", "port", 0},
    [FLAG_NO_BROWSER] = {NULL, "only print the address", "no-browser", 0},
};

#define TAKES(flag) ((guint64)1 << (flag))
#define ALWAYS (TAKES(FLAG_QUIET) | TAKES(FLAG_HELP) | TAKES(FLAG_VERSION))
#define READS (ALWAYS | TAKES(OPTION_TERRAIN) | TAKES(OPTION_SEED) | TAKES(OPTION_RULES) | TAKES(OPTION_METHOD))
#define STYLE (TAKES(OPTION_PAPER) | TAKES(OPTION_THEME))
#define TELLS (READS | TAKES(FLAG_OUTPUT))
#define PRINTS (TELLS | STYLE | TAKES(OPTION_DPI))
#define PRINTS_TRUE (PRINTS | TAKES(OPTION_CALIBRATE))
#define MATERIAL (TAKES(OPTION_THICKNESS) | TAKES(OPTION_FIGURES))

static const Command COMMANDS[] = {
    {"edit", "[FILE]", PRODUCT_TOTAL, WRITES_AS_ASKED, ALWAYS | TAKES(FLAG_PORT) | TAKES(FLAG_NO_BROWSER),
     "the editor, in your browser", "battle.yaml"},
    {"build", "INPUT", PRODUCT_PACK, WRITES_PACK,
     PRINTS_TRUE | MATERIAL | TAKES(OPTION_ONLY) | TAKES(OPTION_NO_EFFECTS),
     "the whole game-night pack, and the saved table", "pass.yaml --only setup,chart"},
    {"setup", "INPUT", PRODUCT_SETUP, WRITES_PAGES,
     PRINTS | TAKES(OPTION_COUNT) | TAKES(OPTION_RECON) | TAKES(OPTION_NO_EFFECTS), "the setup sheet",
     "pass.yaml --count 6"},
    {"layout", "INPUT", PRODUCT_LAYOUT, WRITES_PAGES,
     PRINTS_TRUE | TAKES(OPTION_RATIO) | TAKES(OPTION_SINGLE_PAGE) | TAKES(OPTION_BARE) | TAKES(OPTION_GRID) |
         TAKES(OPTION_BLEED),
     "the layout diagram, or a bare map for a mat", "pass.yaml --ratio 1:4"},
    {"cards", "[INPUT]", PRODUCT_CARDS, WRITES_PAGES,
     PRINTS_TRUE | TAKES(OPTION_SET) | TAKES(OPTION_SIZE) | TAKES(OPTION_BACKS) | TAKES(OPTION_BLEED) |
         TAKES(OPTION_BACK_OFFSET) | TAKES(OPTION_EACH) | TAKES(OPTION_DECK_SHEET),
     "terrain cards", "--size poker --backs duplex"},
    {"chart", "[INPUT]", PRODUCT_CHARTS, WRITES_PAGES, PRINTS, "reference charts", "--theme ink-saver"},
    {"stencils", "[INPUT]", PRODUCT_STENCILS, WRITES_PAGES,
     PRINTS_TRUE | MATERIAL | TAKES(OPTION_PIECES) | TAKES(OPTION_LEDGE) | TAKES(OPTION_SEPARATE),
     "full-size hill stencils", "--pieces A,C"},
    {"cut", "[INPUT]", PRODUCT_CUT_FILES, WRITES_PAGES,
     TELLS | TAKES(OPTION_THEME) | MATERIAL | TAKES(OPTION_PIECES) | TAKES(OPTION_LEDGE) | TAKES(OPTION_SHEET) |
         TAKES(OPTION_KERF),
     "the same pieces for a cutter, as SVG or DXF", "--sheet 900x600mm -o hills.dxf"},
    {"markers", "INPUT", PRODUCT_MARKERS, WRITES_PAGES, PRINTS_TRUE, "objectives, sangars and dust clouds at full size",
     "--terrain arid"},
    {"deck", "INPUT", PRODUCT_DECK, WRITES_TEXT, TELLS | TAKES(FLAG_JSON), "the exchange, the deck and its odds",
     "--terrain forest,hills"},
    {"roll", "INPUT", PRODUCT_TABLE, WRITES_TEXT, TELLS | TAKES(FLAG_JSON), "the draw and the features, as text",
     "pass.yaml --seed random"},
    {"sight", "INPUT", PRODUCT_SIGHT, WRITES_PAGES, PRINTS | TAKES(OPTION_CREATURE) | TAKES(FLAG_JSON),
     "line-of-sight maps", "pass.yaml --creature ogre"},
    {"compare", "INPUT", PRODUCT_CONTACT_SHEET, WRITES_PAGES, PRINTS | TAKES(OPTION_COUNT),
     "a contact sheet of tables to choose from", "pass.yaml --count 24"},
    {"pin", "INPUT", PRODUCT_PINS, WRITES_TEXT, TELLS | STYLE | TAKES(OPTION_KEEP),
     "the scenario, with some features fixed", "pass.yaml --keep 1,4 > pinned.yaml"},
    {"methods", "", PRODUCT_METHODS, WRITES_TEXT, ALWAYS | TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
     "the ways of choosing terrain, with their inputs", "--json"},
    {"new", "[FILE]", PRODUCT_TOTAL, WRITES_STARTER, ALWAYS | TAKES(OPTION_SEED) | TAKES(FLAG_OUTPUT),
     "a starter scenario with a fresh seed", "battle.yaml"},
    {"check", "INPUT", PRODUCT_CHECK, WRITES_NOTHING, READS | STYLE,
     "check a scenario or saved table, and write nothing", "pass.yaml"},
};

static const char *flag_word(int flag)
{
    return flag < OPTION_TOTAL ? sandtable_option_name((Option)flag) : FLAGS[flag].name;
}

static ShortText flag_name(int flag)
{
    return short_text("--%s", flag_word(flag));
}

const char *arguments_output(const Arguments *arguments)
{
    const bool by_operand = arguments->command->writes == WRITES_STARTER && arguments->operand;
    return by_operand ? arguments->operand : arguments->values[FLAG_OUTPUT];
}

Span arguments_span(const Arguments *arguments, Report *report, int flag)
{
    return report_add_flag(report, flag_name(flag).text, arguments->values[flag]);
}

static const Command *find_command(Report *report, const char *name)
{
    const char *names[COUNT_OF(COMMANDS) + 1] = {0};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        names[i] = COMMANDS[i].name;
        if (g_str_equal(name, names[i]))
            return &COMMANDS[i];
    }
    const char *nearest = words_nearest(name, names);
    Diagnostic *fault = report_error(report, NOWHERE, "unknown command `%s`", name);
    if (nearest)
        diagnostic_hint(fault, "did you mean `%s`?", nearest);
    else if (strchr(name, '.'))
        diagnostic_hint(fault, "to print a scenario, run `sandtable build %s`", name);
    else
        diagnostic_hint(fault, "`sandtable --help` lists the commands");
    return NULL;
}

static void report_unknown_flag(Report *report, const char *argument)
{
    const char *names[FLAG_TOTAL + 1] = {0};
    for (int i = 0; i < FLAG_TOTAL; i++)
        names[i] = flag_word(i);
    g_autofree char *name = g_strndup(argument + strspn(argument, "-"), strcspn(argument + strspn(argument, "-"), "="));
    const char *nearest = words_nearest(name, names);
    diagnostic_hint(report_error(report, NOWHERE, "unknown flag `%s`", argument),
                    nearest ? "did you mean `--%s`?" : "`%s` lists the flags",
                    nearest ? nearest : "sandtable COMMAND --help");
}

/* NULL if the flag was not given. */
static char *last_value(Report *report, int flag, GStrv values)
{
    const char *last = values ? values[g_strv_length(values) - 1] : NULL;
    for (; last && *values; values++)
        if (!g_str_equal(*values, last))
            report_warning(report, NOWHERE, "`%s` is given again, so `%s` counts and `%s` does not",
                           flag_name(flag).text, last, *values);
    return g_strdup(last);
}

/* Takes the flags out of `words`. Values are read as file names, which GLib leaves as the bytes that were typed. */
static bool take_flags(Arguments *arguments, Report *report, char ***words)
{
    GOptionEntry entries[FLAG_TOTAL + 1] = {0};
    gboolean switches[FLAG_TOTAL] = {0};
    GStrv given[FLAG_TOTAL] = {0};
    for (int i = 0; i < FLAG_TOTAL; i++)
        entries[i] = (GOptionEntry){flag_word(i),
                                    FLAGS[i].letter,
                                    0,
                                    FLAGS[i].value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
                                    FLAGS[i].value ? (void *)&given[i] : &switches[i],
                                    NULL,
                                    NULL};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, words, &error)) {
        error->message[0] = g_ascii_tolower(error->message[0]);
        report_error(report, NOWHERE, "%s", error->message);
        return false;
    }
    for (int flag = 0; flag < FLAG_TOTAL; flag++) {
        arguments->values[flag] = switches[flag] ? g_strdup("") : last_value(report, flag, given[flag]);
        g_strfreev(given[flag]);
    }
    return true;
}

static void check_fit(const Arguments *arguments, Report *report)
{
    const Command *command = arguments->command;
    for (int flag = 0; flag < FLAG_TOTAL; flag++)
        if (arguments->values[flag] && !(command->flags >> flag & 1))
            diagnostic_hint(
                report_error(report, NOWHERE, "`%s` does not take `%s`", command->name, flag_name(flag).text),
                "`sandtable %s --help` lists its flags", command->name);
    if (!*command->operand && arguments->operand)
        report_error(report, NOWHERE, "`%s` takes no file", command->name);
    if (*command->operand == 'I' && !arguments->operand && !arguments->values[OPTION_TERRAIN] &&
        !arguments->values[OPTION_METHOD])
        diagnostic_hint(
            report_error(report, NOWHERE, "`%s` needs a scenario or a saved table", command->name),
            "try `sandtable %s --terrain forest,hills`, or write a scenario with `sandtable new battle.yaml`",
            command->name);
    if (command->writes == WRITES_STARTER && arguments->operand && arguments->values[FLAG_OUTPUT])
        report_error(report, arguments_span(arguments, report, FLAG_OUTPUT),
                     "`%s` writes one file, and this is a second", command->name);
    if (command->flags & TAKES(OPTION_KEEP) && !arguments->values[OPTION_KEEP])
        diagnostic_hint(report_error(report, NOWHERE, "`%s` needs `--keep`", command->name),
                        "give the numbers on the map, like `--keep 1,4`, or `--keep all`");
}

bool arguments_parse(Arguments *arguments, Report *report, char **argv)
{
    g_auto(GStrv) words = g_strdupv(argv);
    if (!take_flags(arguments, report, &words))
        return false;
    bool literal = false;
    for (char **word = words + 1; *word && report_error_count(report) == 0; word++) {
        if (!literal && g_str_equal(*word, "--"))
            literal = true;
        else if (!literal && **word == '-' && (*word)[1])
            report_unknown_flag(report, *word);
        else if (!arguments->command && !arguments->values[FLAG_HELP] && g_str_equal(*word, "help"))
            arguments->values[FLAG_HELP] = g_strdup("");
        else if (!arguments->command)
            arguments->command = find_command(report, *word);
        else if (!arguments->operand)
            arguments->operand = g_strdup(*word);
        else
            diagnostic_hint(report_error(report, NOWHERE, "`%s` takes one file, and `%s` is a second",
                                         arguments->command->name, *word),
                            "to name the output, put `-o` before it");
    }
    if (report_error_count(report) == 0 && arguments->command && !arguments->values[FLAG_HELP] &&
        !arguments->values[FLAG_VERSION])
        check_fit(arguments, report);
    return report_error_count(report) == 0;
}

void arguments_clear(Arguments *arguments)
{
    g_free(arguments->operand);
    for (int i = 0; i < FLAG_TOTAL; i++)
        g_free(arguments->values[i]);
}

static void append_flags(GString *text, const char *heading, guint64 flags)
{
    if (flags)
        g_string_append_printf(text, "\n%s:\n", heading);
    for (int turn = 0; turn < FLAG_TOTAL; turn++) {
        const int i = turn == 0 ? FLAG_OUTPUT : turn - (turn <= FLAG_OUTPUT); /* `-o` leads, as the most used */
        g_autofree char *letter = FLAGS[i].letter ? g_strdup_printf("-%c, ", FLAGS[i].letter) : g_strdup("");
        g_autofree char *form =
            g_strdup_printf("%s--%s %s", letter, flag_word(i), FLAGS[i].value ? FLAGS[i].value : "");
        if (flags >> i & 1)
            g_string_append_printf(text, "  %-20s %s\n", form, FLAGS[i].help);
    }
}

char *arguments_help(const Command *command)
{
    GString *text = g_string_new("");
    if (command) {
        g_string_printf(text, "Example:\n  sandtable %s %s\n\nUsage: sandtable %s %s [FLAGS]\nGives %s.\n",
                        command->name, command->example, command->name, command->operand, command->summary);
        append_flags(text, "Flags", command->flags & ~PRINTS);
    } else {
        g_string_assign(
            text,
            "Examples:\n"
            "  sandtable edit                     shape a battlefield in your browser\n"
            "  sandtable new battle.yaml          write a scenario to edit\n"
            "  sandtable build battle.yaml        print its game-night pack to out/battle.pdf\n"
            "  sandtable build --terrain forest   the same, with no file\n"
            "  sandtable build --method dba       a table for another game\n"
            "  sandtable cards                    print the 42-card kit\n"
            "  sandtable stencils                 print the eight standard hills\n\n"
            "Usage: sandtable COMMAND [INPUT] [FLAGS]\n"
            "Prints wargame terrain to scale. INPUT is a scenario (.yaml), a saved table (.json) or -.\n\nCommands:\n");
        for (int i = 0; i < COUNT_OF(COMMANDS); i++)
            g_string_append_printf(text, "  %-9s %-8s %s\n", COMMANDS[i].name, COMMANDS[i].operand,
                                   COMMANDS[i].summary);
    }
    append_flags(text, "Common flags", command ? command->flags & PRINTS : PRINTS);
    return g_string_free(g_string_append(text, "\nMore: sandtable COMMAND --help, or man sandtable\n"), FALSE);
}
