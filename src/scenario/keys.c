#include "scenario/keys.h"

/* They are written in this order, so a new one belongs above the long lists, which start at `deployment`. After
 * a change, record the schema again, as tests/test_keys.c says. */
const Key KEYS[] = {
    {"title", KEY_LINE, KEY_FIELD(battle.title), .most_chars = LIMIT_TITLE_CHARS, .label = "Title",
     .help = "Heads every page."},
    {"seed", KEY_LINE, KEY_FIELD(battle.seed), .most_chars = LIMIT_SEED_CHARS, .recorded = true, .label = "Seed",
     .effect = TERRAIN_ROLLS, .help = "Any number or text; change it for another table. Default 1."},
    {"table", .from_method = true},
    {"units", KEY_CHOICE, KEY_FIELD(battle.units), .choices = UNITS_NAMES, .noun = "unit", .always = true,
     .label = "Measure in", .labels = NAMES("Inches", "Centimetres"),
     .help = "For bare lengths and for the sheets. Default: the table's system."},
    {"scale", .label = "Ground scale"},
    {.name = "relief"},
    {"facing", .label = "The top of the map faces", .hint = "north, or degrees like 75", .form = FORM_GROUND},
    {"season", KEY_CHOICE, KEY_FIELD(battle.season), .choices = SEASON_NAMES, .saved = true, .label = "Season",
     .labels = NAMES("Summer", "Autumn", "Winter"), .form = FORM_BATTLE,
     .help = "It changes how the terrain looks, and never the table. Default summer."},
    {.name = "terrain"},
    {.name = "forces"},
    {.name = "lines"},
    {.name = "prefer"},
    {.name = "substitute"},
    {"draws", .label = "Cards for each force", .effect = TERRAIN_ROLLS},
    {.name = "cards"},
    {"method", .recorded = true},
    {"symmetry", KEY_CHOICE, KEY_FIELD(battle.symmetry), .choices = SYMMETRY_NAMES, .from_method = true, .saved = true,
     .label = "Same for both sides", .labels = NAMES("No", "Yes: half a turn", "Yes: mirrored"),
     .effect = TERRAIN_ROLLS,
     .help = "Each piece has a twin, half a turn about the centre or mirrored between the forces. Default: the "
             "method's, or none."},
    {"placement", KEY_SWITCH, KEY_FIELD(preferences.tactical), .choices = NAMES("random", "tactical"), .usual = true,
     .always = true, .help = "Whether commanders lay cards with intent (`tactical`, the default)."},
    {"balance", KEY_SWITCH, KEY_FIELD(preferences.fair), .choices = NAMES("any", "fair"), .always = true,
     .label = "Look for an even table", .form = FORM_MORE, .effect = TERRAIN_ROLLS,
     .help = "`fair` searches for an even table. Default any."},
    {"spacing", KEY_LENGTH, KEY_FIELD(preferences.spacing_mm), .range = {0, 2 * MM_PER_FOOT}, .usual = 2 * MM_PER_INCH,
     .always = true, .help = "The least gap between area features. Default 2in."},
    {"hills", KEY_CHOICE, KEY_FIELD(preferences.hills), .choices = NAMES("standard", "unique", "landscape"),
     .noun = "kind of hills", .always = true, .label = "Rolled hills",
     .labels = NAMES("The standard set", "New shapes", "A landscape of ridges"), .form = FORM_GROUND,
     .effect = TERRAIN_ROLLS,
     .help = "The standard set A to H (the default), new shapes, or a `landscape` in which they join into ridges."},
    {"ledge", KEY_LENGTH, KEY_FIELD(battle.ledge_mm), .range = {LEAST_LEDGE_MM, MOST_LEDGE_MM},
     .usual = STANDARD_LEDGE_MM, .always = true, .help = "The standing room round each layer of a hill. Default 1in."},
    {.name = "collection"},
    {"shortage", KEY_SWITCH, KEY_FIELD(redraw), .choices = NAMES("make", "redraw"), .noun = "`shortage`",
     .always = true, .label = "Roll only what I own, unless the game insists", .effect = TERRAIN_ROLLS,
     .help = "When no owned piece is left: list one to make (the default), or draw another card."},
    {.name = "conditions"},
    {"notes", KEY_TEXT, KEY_FIELD(notes), .most_chars = G_MAXINT, .label = "Notes for the setup sheet",
     .hint = "The briefing, or how to win", .form = FORM_BATTLE, .help = "Free text for the setup sheet."},
    {"credits", KEY_TEXT, KEY_FIELD(battle.credits), .most_chars = LIMIT_CREDITS_CHARS, .saved = true,
     .label = "Credits for the map", .hint = "Whose survey or map it comes from", .form = FORM_GROUND,
     .help = "Printed in small type on every page with a map."},
    {.name = "rules"}, /* api/input.c reads these three, `thickness` and `figures`: a saved table has them too */
    {"paper", .label = "Paper"},
    {"theme", .label = "Ink, on paper and on the screen"},
    {.name = "print"}, /* likewise; api/stored.c has its own keys from the rows of the options */
    {"deployment", .from_method = true},
    {.name = "objectives"},
    {.name = "features"},
    {"thickness", .label = "Card or foam thickness, in mm", .hint = "like 5, or 1/2 in", .form = FORM_MATERIAL},
    {"figures", .label = "Height of your figures", .hint = "like 28 mm", .form = FORM_MATERIAL},
    {.name = "country"},
    {.name = "held"}, /* which has its say on the keys that are `recorded` */
    {0},
};

const Key *key_find(const char *name)
{
    for (const Key *key = KEYS; key->name; key++)
        if (g_str_equal(key->name, name))
            return key;
    return NULL;
}

static size_t offset_in_battle(const Key *key)
{
    return key->field.offset - offsetof(Scenario, battle);
}

void keys_save(Node *root, const Battle *battle)
{
    for (const Key *key = KEYS; key->name; key++) {
        const void *field = key->saved ? (const char *)battle + offset_in_battle(key) : NULL;
        if (field && !key_is_usual(key, field))
            node_set(root, key->name, key_write(key, field));
    }
}

void keys_load(Table *table, Report *report, const Node *root)
{
    for (const Key *key = KEYS; key->name; key++)
        if (key->saved)
            key_read(key, (char *)&table->battle + offset_in_battle(key), report, node_get(root, key->name), 1,
                     table->texts);
}
