#include "base/length.h"

static const struct {
    double mm;
    const char *names[12];
} UNIT_NAMES[] = {
    {MM_PER_INCH, {"inches", "inch", "ins", "in", "\"", "''", "″", "”", "“", "’’", "′′"}},
    {MM_PER_FOOT, {"feet", "foot", "ft", "'", "′", "’", "‘", "´"}},
    {3 * MM_PER_FOOT, {"yards", "yard", "yds", "yd"}},
    {1, {"millimetres", "millimeters", "millimetre", "millimeter", "mm"}},
    {10, {"centimetres", "centimeters", "centimetre", "centimeter", "cms", "cm"}},
    {1000, {"metres", "meters", "metre", "meter", "m"}},
    {MM_PER_POINT, {"points", "point", "pt"}},
};

static const char *const EIGHTHS[] = {"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"};

static void skip_spaces(const char **at)
{
    while (g_unichar_isspace(g_utf8_get_char(*at)))
        *at = g_utf8_next_char(*at);
}

static bool take(const char **at, const char *word)
{
    const char *from = *at;
    skip_spaces(&from);
    if (g_ascii_strncasecmp(from, word, strlen(word)) != 0)
        return false;
    *at = from + strlen(word);
    return true;
}

/* `½` or `1/2`; 0 if there is none. */
static double take_fraction(const char **at)
{
    for (int i = 1; i < COUNT_OF(EIGHTHS); i++)
        if (take(at, EIGHTHS[i]))
            return i / 8.0;
    const char *from = *at;
    char *end = NULL;
    skip_spaces(&from);
    if (!g_ascii_isdigit(*from))
        return 0;
    const double above = (double)g_ascii_strtoull(from, &end, 10);
    from = end;
    if (!(take(&from, "/") || take(&from, "⁄")) || !g_ascii_isdigit(*from))
        return 0;
    const double below = (double)g_ascii_strtoull(from, &end, 10);
    if (above == 0 || below == 0)
        return 0;
    *at = end;
    return above / below;
}

/* Picks out the digits itself, because strtod would read `0x4` as hexadecimal. */
static bool take_decimal(const char **at, double *value)
{
    static const char DIGITS[] = "0123456789";
    const char *end = *at + strspn(*at, DIGITS);
    const size_t whole = (size_t)(end - *at);
    const size_t decimals = *end == '.' || *end == ',' ? strspn(end + 1, DIGITS) : 0;
    /* `1,200` is 1.2 to some readers and 1200 to others. */
    if (whole + decimals == 0 || (*end == ',' && decimals == 3 && whole > 0 && **at != '0'))
        return false;
    end += decimals ? decimals + 1 : 0;
    if (g_ascii_tolower(*end) == 'e') {
        const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
        end = g_ascii_isdigit(*power) ? power + strspn(power, DIGITS) : end;
    }
    g_autofree char *digits = g_strndup(*at, (size_t)(end - *at));
    *value = g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
    *at = end;
    return isfinite(*value);
}

static double take_unit(const char **at)
{
    for (int i = 0; i < COUNT_OF(UNIT_NAMES); i++) {
        for (const char *const *name = UNIT_NAMES[i].names; *name; name++) {
            if (take(at, *name)) {
                take(at, ".");
                return UNIT_NAMES[i].mm;
            }
        }
    }
    return 0;
}

static bool take_plain_measure(const char **at, Measure *measure)
{
    const bool negative = take(at, "-") || take(at, "−");
    take(at, "+");
    skip_spaces(at);
    double value = take_fraction(at);
    if (value == 0) {
        if (!take_decimal(at, &value))
            return false;
        const char *rest = *at + (**at == '-'); /* `1-1/2` */
        const double fraction = take_fraction(&rest);
        value += fraction;
        *at = fraction > 0 ? rest : *at;
    }
    *measure = (Measure){negative ? -value : value, take_unit(at)};
    return true;
}

static bool take_measure(const char **at, Measure *measure)
{
    if (!take_plain_measure(at, measure))
        return false;
    const char *rest = *at;
    Measure inches;
    if (measure->unit_mm == MM_PER_FOOT && take_plain_measure(&rest, &inches) && inches.value >= 0 &&
        (inches.unit_mm == MM_PER_INCH || inches.unit_mm == 0)) {
        measure->value += copysign(inches.value / 12, measure->value);
        *at = rest;
    }
    return isfinite(measure->value);
}

static bool at_end(const char *at)
{
    skip_spaces(&at);
    return *at == '\0';
}

/* A saved table has thousands of numbers like `-12.75`, and trying every sign, fraction and unit on each is slow. */
static bool parse_plain_number(const char *text, Measure *measure)
{
    char *end = NULL;
    if (!*text || text[strspn(text, "-.0123456789")])
        return false;
    *measure = (Measure){g_ascii_strtod(text, &end), 0};
    return !*end && g_ascii_isdigit(end[-1]) && isfinite(measure->value);
}

bool measure_parse(const char *text, Measure *measure)
{
    return parse_plain_number(text, measure) || (take_measure(&text, measure) && at_end(text));
}

char *number_to_text(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const double hundredths = round(fabs(number) * 100);
    if (!(hundredths < 1e9) || hundredths / 100 != fabs(number))
        return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.12g", number));
    /* Nearly every number of a table is in hundredths, and printf takes ten times as long over them. */
    char *end = digits + sizeof digits, *start = end;
    for (int rest = (int)hundredths, place = -2; rest || place <= 0; rest /= 10, place++) {
        if (place == 0 && start < end)
            *--start = '.';
        if (place >= 0 || rest % 10 || start < end)
            *--start = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--start = '-';
    return g_strndup(start, (size_t)(end - start));
}

bool measure_parse_size(const char *text, Measure sides[2])
{
    if (!take_measure(&text, &sides[0]) ||
        !(take(&text, "x") || take(&text, "×") || take(&text, "*") || take(&text, "by")) ||
        !measure_parse(text, &sides[1]))
        return false;
    for (int i = 0; i < 2; i++)
        if (sides[i].unit_mm == 0)
            sides[i].unit_mm = sides[1 - i].unit_mm;
    return true;
}

bool measure_parse_ratio(const char *text, double *ratio)
{
    Measure table, ground;
    if (g_str_has_prefix(text, "1/")) {
        table = (Measure){1, 0};
        if (measure_parse(text + 2, &ground) && ground.unit_mm == 0) {
            *ratio = ground.value;
            return ground.value > 0;
        }
    }
    if (!take_measure(&text, &table) || !(take(&text, "=") || take(&text, ":") || take(&text, "to")) ||
        !measure_parse(text, &ground) || (table.unit_mm == 0) != (ground.unit_mm == 0) || measure_mm(table, 1) <= 0)
        return false;
    *ratio = round(measure_mm(ground, 1) / measure_mm(table, 1) * 1e4) / 1e4;
    return isfinite(*ratio) && *ratio > 0;
}

double measure_mm(Measure measure, double bare_unit_mm)
{
    return round(measure.value * (measure.unit_mm > 0 ? measure.unit_mm : bare_unit_mm) * 1e4) / 1e4;
}

bool measure_is_metric(Measure measure)
{
    return measure.unit_mm == 1 || measure.unit_mm == 10 || measure.unit_mm == 1000;
}

double units_mm(Units units)
{
    return units == UNITS_CM ? 10 : MM_PER_INCH;
}

#define TIE_MM 1e-6 /* so that a length of just half a step rounds the same way, however it was worked out */

static ShortText bare_number(double mm, Units units, bool fine)
{
    mm += copysign(TIE_MM, mm);
    if (units == UNITS_CM)
        return short_text("%g", fine ? round(mm) / 10 : round(mm / 10));
    const long eighths = labs(fine ? lround(mm / MM_PER_INCH * 8) : 4 * lround(mm / MM_PER_INCH * 2));
    return eighths > 0 && eighths < 8 ? short_text("%s", EIGHTHS[eighths])
                                      : short_text("%ld%s", eighths / 8, EIGHTHS[eighths % 8]);
}

static const char *suffix(Units units)
{
    return units == UNITS_CM ? "\u00a0cm" : "″";
}

ShortText length_tape(double mm, Units units)
{
    return short_text("%s%s", bare_number(mm, units, false).text, suffix(units));
}

double length_to_tape(double mm, Units units)
{
    const double step = units == UNITS_CM ? 10 : MM_PER_INCH / 2;
    return round((mm + copysign(TIE_MM, mm)) / step) * step;
}

ShortText length_figure(double mm, Units units)
{
    return bare_number(mm, units, false);
}

ShortText length_fine(double mm, Units units)
{
    return short_text("%s%s", bare_number(mm, units, true).text, suffix(units));
}

double length_close_step(Units units)
{
    return units == UNITS_CM ? 5 : MM_PER_INCH / 4;
}

static bool is_multiple(double mm, double step)
{
    return fabs(remainder(mm, step)) < 0.004; /* as much as rounding adds up to in a stack of plies */
}

ShortText length_precise(double mm, Units units)
{
    if (units == UNITS_CM)
        return short_text("%.4g\u00a0mm", mm);
    if (is_multiple(mm, MM_PER_INCH / 8))
        return length_fine(mm, units);
    for (int parts = 16; parts <= 32; parts *= 2) {
        const int count = (int)lround(parts * mm / MM_PER_INCH);
        if (is_multiple(mm, MM_PER_INCH / parts))
            return count < parts ? short_text("%d/%d″", count, parts)
                                 : short_text("%d\u00a0%d/%d″", count / parts, count % parts, parts);
    }
    return short_text("%.3g″", mm / MM_PER_INCH);
}

Units length_system(double mm)
{
    return is_multiple(mm, MM_PER_INCH / 32) || is_multiple(mm, MM_PER_INCH / 20) ? UNITS_INCH : UNITS_CM;
}

ShortText length_size(double width_mm, double height_mm, Units units)
{
    return short_text("%s × %s", bare_number(width_mm, units, false).text, length_tape(height_mm, units).text);
}

ShortText length_size_fine(double width_mm, double height_mm, Units units)
{
    return short_text("%s × %s", bare_number(width_mm, units, true).text, length_fine(height_mm, units).text);
}

ShortText length_table(double width_mm, double depth_mm, Units units)
{
    if (units == UNITS_INCH && fabs(remainder(width_mm, MM_PER_FOOT)) + fabs(remainder(depth_mm, MM_PER_FOOT)) < 0.1)
        return short_text("%.0f × %.0f ft", width_mm / MM_PER_FOOT, depth_mm / MM_PER_FOOT);
    return length_size(width_mm, depth_mm, units);
}

ShortText length_scale(double ratio, Units units)
{
    return units == UNITS_CM ? short_text("1 cm = %.4g m", ratio / 100) : short_text("1″ = %.4g yd", ratio / 36);
}

ShortText length_height(double feet, Units units)
{
    return units == UNITS_CM ? short_text("%g\u00a0m", round(feet * MM_PER_FOOT / 100) / 10)
                             : short_text("%g\u00a0ft", round(feet * 100) / 100);
}

double length_to_metric(double mm)
{
    const double step = mm < 10 ? 1 : mm < 80 ? 5 : 10;
    return round(mm / step) * step;
}

#define FRACTION "[⅛¼⅜½⅝¾⅞]"
#define FIGURE "(?:[0-9]{1,4}(?:[.][0-9]{1,4}| ?" FRACTION ")?|" FRACTION ")"
#define UNIT "(?:″|\\s?ft\\b)"

/* In a range or a size, such as "2–4″", only the last figure has the unit. */
static gboolean restate_figure(const GMatchInfo *match, GString *result, void *in_feet)
{
    g_autofree char *figure = g_match_info_fetch(match, 1), *unit = g_match_info_fetch(match, 2);
    Measure measure = {0};
    measure_parse(figure, &measure);
    const ShortText text = *(const bool *)in_feet
                               ? length_height(measure.value, UNITS_CM)
                               : length_fine(length_to_metric(measure.value * MM_PER_INCH), UNITS_CM);
    g_string_append_len(result, text.text, *unit ? -1 : strstr(text.text, "\u00a0") - text.text);
    return FALSE;
}

/* A run of figures is restated whole, and only if each is surely a length: half of a sum would be a wrong rule. */
static gboolean restate_run(const GMatchInfo *match, GString *result, G_GNUC_UNUSED void *unused)
{
    static const char LENGTHS[] =
        "^(?:[-+−]|(?:" FIGURE "(?:" UNIT "?\\s*(?:[-–×x]|to|by)|" UNIT "\\s*(?:/|or|and))\\s*)*)" FIGURE UNIT "$";
    g_autofree char *run = g_match_info_fetch(match, 0), *restated = NULL;
    bool in_feet = strstr(run, "ft") != NULL;
    if (in_feet != (strstr(run, "″") != NULL) && g_regex_match_simple(LENGTHS, run, 0, 0)) {
        g_autoptr(GRegex) figure = g_regex_new("(" FIGURE ")(" UNIT "?)", 0, 0, NULL);
        restated = g_regex_replace_eval(figure, run, -1, 0, 0, restate_figure, &in_feet, NULL);
    }
    g_string_append(result, restated ? restated : run);
    return FALSE;
}

char *length_restate(const char *text, Units units)
{
#define TERM "\\pL*+(?:[.,]?[0-9]|" FRACTION ")++" UNIT "?+"
    static const char RUN[] =
        "[-+−]?(?<!\\pL)" TERM "(?:(?:\\s*+(?:[-–−+×*/x]|to|by|or|and)|(?<!″))\\s*+" TERM "){0,9}+";
    if (units == UNITS_INCH || !(strstr(text, "″") || strstr(text, "ft")))
        return g_strdup(text);
    g_autoptr(GRegex) run = g_regex_new(RUN, 0, 0, NULL);
    char *restated = g_regex_replace_eval(run, text, -1, 0, 0, restate_run, NULL, NULL);
    return restated ? restated : g_strdup(text);
}

ShortText clock_hour(double angle_deg)
{
    const long halves = (lround((90 - angle_deg) / 15) % 24 + 24) % 24;
    const long hour = halves < 2 ? 12 : halves / 2;
    return halves % 2 ? short_text("%ld:30", hour) : short_text("%ld o’clock", hour);
}
