#include "page/paper.h"

typedef struct {
    const char *spellings, *name;
    double width_mm, height_mm;
} Standard;

enum { MOST_STANDARDS = 32 };

static const Standard PAPERS[MOST_STANDARDS] = {
    {"a4|din-a4|iso-a4", "A4", 210, 297},       {"letter|us-letter|usletter|ansi-a|ansia", "Letter", 215.9, 279.4},
    {"a3|din-a3|iso-a3", "A3", 297, 420},       {"a5|din-a5|iso-a5", "A5", 148, 210},
    {"legal|us-legal", "Legal", 215.9, 355.6},  {"tabloid|ledger|us-tabloid|ansi-b|ansib", "Tabloid", 279.4, 431.8},
    {"a0|din-a0|iso-a0", "A0", 841, 1189},      {"a1|din-a1|iso-a1", "A1", 594, 841},
    {"a2|din-a2|iso-a2", "A2", 420, 594},       {"a6|din-a6|iso-a6", "A6", 105, 148},
    {"b0|din-b0|iso-b0", "B0", 1000, 1414},     {"b1|din-b1|iso-b1", "B1", 707, 1000},
    {"b2|din-b2|iso-b2", "B2", 500, 707},       {"b3|din-b3|iso-b3", "B3", 353, 500},
    {"b4|din-b4|iso-b4", "B4", 250, 353},       {"b5|din-b5|iso-b5", "B5", 176, 250},
    {"b6|din-b6|iso-b6", "B6", 125, 176},       {"arch-a|archa", "ARCH A", 228.6, 304.8},
    {"arch-b|archb", "ARCH B", 304.8, 457.2},   {"arch-c|archc", "ARCH C", 457.2, 609.6},
    {"arch-d|archd", "ARCH D", 609.6, 914.4},   {"arch-e|arche", "ARCH E", 914.4, 1219.2},
    {"arch-e1|arche1", "ARCH E1", 762, 1066.8}, {"ansi-c|ansic", "ANSI C", 431.8, 558.8},
    {"ansi-d|ansid", "ANSI D", 558.8, 863.6},   {"ansi-e|ansie", "ANSI E", 863.6, 1117.6},
};

static const Standard CARDS[MOST_STANDARDS] = {
    {"3x5in|3x5|index", "3 × 5 in", 76.2, 127},
    {"poker", "poker", 63.5, 88.9},
    {"bridge", "bridge", 57.15, 88.9},
    {"tarot", "tarot", 69.85, 120.65},
};

static Paper standard_paper(const Standard *standard)
{
    Paper paper = {.key = choice_name(NAMES(standard->spellings), 0),
                   .width_mm = standard->width_mm,
                   .height_mm = standard->height_mm};
    g_strlcpy(paper.name.text, standard->name, sizeof paper.name.text);
    return paper;
}

static Paper read_sheet(Report *report, const Node *node, const Standard *standards, int fallback, const char *what,
                        Range range)
{
    const char *spellings[MOST_STANDARDS] = {0};
    for (int i = 0; standards[i].name; i++)
        spellings[i] = standards[i].spellings;
    const bool named = !node || (node->text && (choice_find(node->text, spellings) >= 0 ||
                                                !(g_ascii_isdigit(*node->text) || *node->text == '.')));
    if (named)
        return standard_paper(&standards[read_choice(report, node, what, spellings, fallback)]);

    double sides[2];
    if (!read_size(report, node, 0, range, sides))
        return standard_paper(&standards[fallback]);
    Paper paper = {.width_mm = sides[0], .height_mm = sides[1]};
    const bool inches = fabs(remainder(sides[0], MM_PER_INCH / 8)) + fabs(remainder(sides[1], MM_PER_INCH / 8)) < 0.001;
    const double unit = inches ? MM_PER_INCH : 1;
    paper.name = short_text("%g × %g %s", sides[0] / unit, sides[1] / unit, inches ? "in" : "mm");
    paper.key = short_text("%.9gx%.9gmm", sides[0], sides[1]);
    return paper;
}

Paper paper_read(Report *report, const Node *node, bool letter)
{
    const Paper paper = read_sheet(report, node, PAPERS, letter, "paper", (Range){30, 5000});
    for (const Standard *standard = PAPERS; standard->name; standard++)
        if (paper.width_mm == standard->width_mm && paper.height_mm == standard->height_mm)
            return standard_paper(standard);
    return paper;
}

Paper card_size_read(Report *report, const Node *node)
{
    return paper_upright(read_sheet(report, node, CARDS, 0, "card size", (Range){35, 600}));
}

Paper paper_upright(Paper paper)
{
    return (Paper){paper.name, paper.key, MIN(paper.width_mm, paper.height_mm), MAX(paper.width_mm, paper.height_mm)};
}

bool paper_same_size(Paper a, Paper b)
{
    a = paper_upright(a);
    b = paper_upright(b);
    return fabs(a.width_mm - b.width_mm) < 0.6 && fabs(a.height_mm - b.height_mm) < 0.6;
}
