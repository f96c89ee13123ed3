#include "cli/options.h"

#include "base/words.h"
#include "cli/commands.h"

static const struct {
    const char *name, *value, *help;
    char letter;
} FLAGS[FLAG_TOTAL] = {
    [FLAG_OUTPUT] = {"output", "FILE", "where to write; the extension picks the format", 'o'},
    [FLAG_TERRAIN] = {"terrain", "HEX,HEX", "the forces' hexes, in place of a scenario file", 0},
    [FLAG_SEED] = {"seed", "N", "any number or text, or `random`", 0},
    [FLAG_PAPER] = {"paper", "SIZE", "letter, a4, a3, a5, legal, tabloid or WxH", 0},
    [FLAG_THEME] = {"theme", "NAME", "colour, ink-saver or a theme file", 0},
    [FLAG_RULES] = {"rules", "FILE", "house rules", 0},
    [FLAG_DPI] = {"dpi", "N", "the resolution of PNG pages (default 150)", 0},
    [FLAG_QUIET] = {"quiet", NULL, "say nothing but errors and warnings", 'q'},
    [FLAG_HELP] = {"help", NULL, "show this help", 'h'},
    [FLAG_VERSION] = {"version", NULL, "show the version", 0},
    [FLAG_ONLY] = {"only", "PARTS", "some of setup,layout,chart,cards,stencils,markers", 0},
    [FLAG_COUNT] = {"count", "N", "this many tables, with seeds counting up", 0},
    [FLAG_RECON] = {"recon", NULL, "show only the laid cards", 0},
    [FLAG_RATIO] = {"ratio", "1:N", "the map's scale, down to 1:1; tiled if need be", 0},
    [FLAG_SINGLE_PAGE] = {"single-page", NULL, "one page as large as the map, for a mat printer", 0},
    [FLAG_SET] = {"set", "SET", "kit, base, replacements or desert; with input, needed or deck", 0},
    [FLAG_SIZE] = {"size", "SIZE", "3x5in (default), poker, bridge, tarot or WxH", 0},
    [FLAG_BACKS] = {"backs", "KIND", "none (default), duplex or fold", 0},
    [FLAG_BLEED] = {"bleed", "LENGTH", "run the art this far past each card", 0},
    [FLAG_BACK_OFFSET] = {"back-offset", "X,Y", "move duplex backs right and down, such as 1mm,-0.5mm", 0},
    [FLAG_PIECES] = {"pieces", "A,C", "only these letters or map numbers, or `all` for flat pieces too", 0},
    [FLAG_LEDGE] = {"ledge", "LENGTH", "the ledge round each layer, in place of the scenario's", 0},
    [FLAG_SEPARATE] = {"separate", NULL, "each layer alone, with a glue guide", 0},
    [FLAG_CALIBRATE] = {"calibrate", "LENGTH", "what your printer made of the 100 mm bar, such as 99.2mm", 0},
    [FLAG_SHEET] = {"sheet", "WxH", "the material (default 600x400mm)", 0},
    [FLAG_KERF] = {"kerf", "LENGTH", "the width that the cutter takes away", 0},
    [FLAG_CREATURE] = {"creature", "SIZE", "small, man (default), ogre, giant, huge or all", 0},
    [FLAG_KEEP] = {"keep", "1,4", "the features to keep, by their numbers on the map", 0},
    [FLAG_JSON] = {"json", NULL, "print JSON", 0},
};

#define TAKES(name) (1U << FLAG_##name)
#define ALWAYS (TAKES(QUIET) | TAKES(HELP) | TAKES(VERSION))
#define READS (ALWAYS | TAKES(TERRAIN) | TAKES(SEED) | TAKES(PAPER) | TAKES(THEME) | TAKES(RULES))
#define WRITES (READS | TAKES(OUTPUT))
#define PRINTS (WRITES | TAKES(DPI))

static const Command COMMANDS[] = {
    {"build", "INPUT", run_build, PRINTS | TAKES(ONLY), "the whole game-night pack, and the saved table",
     "pass.yaml --only setup,chart"},
    {"setup", "INPUT", run_setup, PRINTS | TAKES(COUNT) | TAKES(RECON), "the setup sheet", "pass.yaml --count 6"},
    {"layout", "INPUT", run_layout, PRINTS | TAKES(RATIO) | TAKES(SINGLE_PAGE), "the layout diagram",
     "pass.yaml --ratio 1:4"},
    {"cards", "[INPUT]", run_cards,
     PRINTS | TAKES(SET) | TAKES(SIZE) | TAKES(BACKS) | TAKES(BLEED) | TAKES(BACK_OFFSET), "terrain cards",
     "--size poker --backs duplex"},
    {"chart", "[INPUT]", run_chart, PRINTS, "reference charts", "--theme ink-saver"},
    {"stencils", "[INPUT]", run_stencils, PRINTS | TAKES(PIECES) | TAKES(LEDGE) | TAKES(SEPARATE) | TAKES(CALIBRATE),
     "full-size hill stencils", "--pieces A,C"},
    {"cut", "[INPUT]", run_cut, WRITES | TAKES(PIECES) | TAKES(LEDGE) | TAKES(SHEET) | TAKES(KERF),
     "the same pieces for a cutter, as SVG or DXF", "--sheet 900x600mm -o hills.dxf"},
    {"markers", "INPUT", run_markers, PRINTS, "sangars and dust clouds at full size", "--terrain arid"},
    {"deck", "INPUT", run_deck, WRITES | TAKES(JSON), "the exchange, the deck and its odds", "--terrain forest,hills"},
    {"roll", "INPUT", run_roll, WRITES | TAKES(JSON), "the draw and the features, as text", "pass.yaml --seed random"},
    {"sight", "INPUT", run_sight, PRINTS | TAKES(CREATURE) | TAKES(JSON), "line-of-sight maps",
     "pass.yaml --creature ogre"},
    {"compare", "INPUT", run_compare, PRINTS | TAKES(COUNT), "a contact sheet of tables to choose from",
     "pass.yaml --count 24"},
    {"pin", "INPUT", run_pin, WRITES | TAKES(KEEP), "the scenario, with some features fixed",
     "pass.yaml --keep 1,4 > pinned.yaml"},
    {"new", "[FILE]", run_new, ALWAYS | TAKES(SEED) | TAKES(OUTPUT), "a starter scenario with a fresh seed",
     "battle.yaml"},
    {"check", "INPUT", run_check, READS, "check a scenario or saved table, and write nothing", "pass.yaml"},
};

ShortText flag_name(Flag flag)
{
    return short_text("--%s", FLAGS[flag].name);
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
        names[i] = FLAGS[i].name;
    g_autofree char *name = g_strndup(argument + strspn(argument, "-"), strcspn(argument + strspn(argument, "-"), "="));
    const char *nearest = words_nearest(name, names);
    diagnostic_hint(report_error(report, NOWHERE, "unknown flag `%s`", argument),
                    nearest ? "did you mean `--%s`?" : "`%s` lists the flags",
                    nearest ? nearest : "sandtable COMMAND --help");
}

/* NULL if the flag was not given. */
static char *last_value(Report *report, Flag flag, GStrv values)
{
    const char *last = values ? values[g_strv_length(values) - 1] : NULL;
    for (; last && *values; values++)
        if (!g_str_equal(*values, last))
            report_warning(report, NOWHERE, "`%s` is given again, so `%s` counts and `%s` does not",
                           flag_name(flag).text, last, *values);
    return g_strdup(last);
}

/* Takes the flags out of `words`. Values are read as file names, which GLib leaves as the bytes that were typed. */
static bool take_flags(Options *options, Report *report, char ***words)
{
    GOptionEntry entries[FLAG_TOTAL + 1] = {0};
    gboolean switches[FLAG_TOTAL] = {0};
    GStrv given[FLAG_TOTAL] = {0};
    for (int i = 0; i < FLAG_TOTAL; i++)
        entries[i] = (GOptionEntry){FLAGS[i].name,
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
    for (Flag flag = 0; flag < FLAG_TOTAL; flag++) {
        options->values[flag] = switches[flag] ? g_strdup("") : last_value(report, flag, given[flag]);
        g_strfreev(given[flag]);
    }
    return true;
}

static void check_fit(const Options *options, Report *report)
{
    const Command *command = options->command;
    for (Flag flag = 0; flag < FLAG_TOTAL; flag++)
        if (options->values[flag] && !(command->flags >> flag & 1))
            diagnostic_hint(
                report_error(report, NOWHERE, "`%s` does not take `%s`", command->name, flag_name(flag).text),
                "`sandtable %s --help` lists its flags", command->name);
    if (*command->operand != '[' && !options->operand && !options->values[FLAG_TERRAIN])
        diagnostic_hint(
            report_error(report, NOWHERE, "`%s` needs a scenario or a saved table", command->name),
            "try `sandtable %s --terrain forest,hills`, or write a scenario with `sandtable new battle.yaml`",
            command->name);
}

bool options_parse(Options *options, Report *report, char **arguments)
{
    g_auto(GStrv) words = g_strdupv(arguments);
    if (!take_flags(options, report, &words))
        return false;
    bool literal = false;
    for (char **word = words + 1; *word && report_error_count(report) == 0; word++) {
        if (!literal && g_str_equal(*word, "--"))
            literal = true;
        else if (!literal && **word == '-' && (*word)[1])
            report_unknown_flag(report, *word);
        else if (!options->command && !options->values[FLAG_HELP] && g_str_equal(*word, "help"))
            options->values[FLAG_HELP] = g_strdup("");
        else if (!options->command)
            options->command = find_command(report, *word);
        else if (!options->operand)
            options->operand = g_strdup(*word);
        else
            diagnostic_hint(report_error(report, NOWHERE, "`%s` takes one file, and `%s` is a second",
                                         options->command->name, *word),
                            "to name the output, put `-o` before it");
    }
    if (report_error_count(report) == 0 && options->command && !options->values[FLAG_HELP] &&
        !options->values[FLAG_VERSION])
        check_fit(options, report);
    return report_error_count(report) == 0;
}

void options_clear(Options *options)
{
    g_free(options->operand);
    for (int i = 0; i < FLAG_TOTAL; i++)
        g_free(options->values[i]);
}

static void append_flags(GString *text, const char *heading, guint32 flags)
{
    if (flags)
        g_string_append_printf(text, "\n%s:\n", heading);
    for (int i = 0; i < FLAG_TOTAL; i++) {
        g_autofree char *letter = FLAGS[i].letter ? g_strdup_printf("-%c, ", FLAGS[i].letter) : g_strdup("");
        g_autofree char *form =
            g_strdup_printf("%s--%s %s", letter, FLAGS[i].name, FLAGS[i].value ? FLAGS[i].value : "");
        if (flags >> i & 1)
            g_string_append_printf(text, "  %-20s %s\n", form, FLAGS[i].help);
    }
}

char *options_help(const Command *command)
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
            "  sandtable new battle.yaml          write a scenario to edit\n"
            "  sandtable build battle.yaml        print its game-night pack to out/battle.pdf\n"
            "  sandtable build --terrain forest   the same, with no file\n"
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
