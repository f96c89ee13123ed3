/* The whole program behind one door. Text and options go in; diagnostics and named bytes come out.
 *
 *     Sandtable *core = sandtable_new(&host);
 *     Job *job = sandtable_start(core, report, &options);
 *     if (sandtable_load(job, "pass.yaml", text) && sandtable_roll(job))
 *         pack = sandtable_make(job, PRODUCT_PACK, FORMAT_PDF, "pass.pdf");
 *
 * Nothing behind it touches the disk, signals, the environment or the process's locale and fonts: what it needs of
 * those, the host supplies. Faults go into the job's report. After an error that job does nothing more, but the core is
 * as good as new, and can start another. A core and its jobs belong to one thread.
 *
 * This header is not installed, so it is no promise to other programs. */
#pragma once

#include "base/format.h"
#include "base/source.h"
#include "base/zip.h"

typedef struct {
    Files files;                   /* may be left empty, and then a scenario can name no file */
    const char *const *font_files; /* for Fontconfig to open; ends with NULL */
    bool system_fonts;             /* whether those may serve for letters that these lack */
    bool letter_paper;             /* where nobody names a paper: Letter, or else A4 */
    void (*progress)(const char *doing, int done, int count); /* told of each step of a long job; may be NULL */
} Host;

/* Whether the country of a locale, such as `en_US.UTF-8` or `es-MX`, uses Letter paper. */
bool sandtable_is_letter_locale(const char *locale);

typedef struct Sandtable Sandtable;

/* It copies what it needs, except for `files.context`, which must outlive it. */
Sandtable *sandtable_new(const Host *host);
void sandtable_free(Sandtable *core);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandtable, sandtable_free)

/* Each is the flag of that name in docs/commands.md. */
typedef enum {
    OPTION_TERRAIN,
    OPTION_SEED,
    OPTION_PAPER,
    OPTION_THEME,
    OPTION_RULES,
    OPTION_METHOD,
    OPTION_DPI,
    OPTION_ONLY,
    OPTION_COUNT,
    OPTION_RECON,
    OPTION_NO_EFFECTS,
    OPTION_RATIO,
    OPTION_SINGLE_PAGE,
    OPTION_BARE,
    OPTION_GRID,
    OPTION_SET,
    OPTION_SIZE,
    OPTION_BACKS,
    OPTION_BLEED,
    OPTION_BACK_OFFSET,
    OPTION_EACH,
    OPTION_DECK_SHEET,
    OPTION_PIECES,
    OPTION_LEDGE,
    OPTION_THICKNESS,
    OPTION_FIGURES,
    OPTION_SEPARATE,
    OPTION_CALIBRATE,
    OPTION_SHEET,
    OPTION_KERF,
    OPTION_CREATURE,
    OPTION_KEEP,
    OPTION_TOTAL,
} Option;

/* "back-offset" */
const char *sandtable_option_name(Option option);

typedef struct {
    const char *values[OPTION_TOTAL]; /* as typed; NULL if not given, and any text for a switch that is on */
    gint64 now_s;                     /* since 1970, for the date in a PDF */
    bool from_form; /* a form keeps its values, so one for a page that is not printed is passed over, and not refused */
} Options;

/* One input, read with one set of options, and whatever has been rolled from it. */
typedef struct Job Job;

/* Reads the options, and reports their faults. The core and the report must outlive the job, and the report must have
 * no errors yet. */
Job *sandtable_start(Sandtable *core, Report *report, const Options *options);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* Reads a scenario or a saved table, once. Files that it names are looked for beside `name`. A job that is given no
 * text has no input, unless OPTION_TERRAIN or OPTION_METHOD stands in for one. False after any error so far, as is the
 * next. */
bool sandtable_load(Job *job, const char *name, GBytes *text);

/* Chooses the terrain and lays the table, unless it is a saved one or is laid already. sandtable_make calls it where it
 * needs to. With no input there is no table, which is no error. */
bool sandtable_roll(Job *job);

bool sandtable_is_saved_table(const Job *job);

/* Whether an option's value is at fault, rather than a file. */
bool sandtable_blames_options(const Job *job);

/* What a job can make. Each comes as a PDF, SVG or PNG unless it says otherwise. */
typedef enum {
    PRODUCT_PACK,
    PRODUCT_SETUP,
    PRODUCT_LAYOUT,
    PRODUCT_CARDS,
    PRODUCT_CHARTS,
    PRODUCT_STENCILS,
    PRODUCT_CUT_FILES, /* SVG or DXF */
    PRODUCT_MARKERS,
    PRODUCT_SIGHT, /* or JSON */
    PRODUCT_CONTACT_SHEET,
    PRODUCT_DECK,    /* text or JSON */
    PRODUCT_TABLE,   /* text, or JSON for the saved table */
    PRODUCT_PINS,    /* text: the scenario, with the features in OPTION_KEEP fixed */
    PRODUCT_CHECK,   /* text, though it makes no file: it warns of each guarantee that the table breaks */
    PRODUCT_METHODS, /* text or JSON: the built-in ones, with their inputs */
    PRODUCT_TOTAL,
} Product;

bool sandtable_can_make(Product product, Format format);

typedef struct {
    GPtrArray *files;  /* of NamedBytes; none if there is nothing to make, and then the remarks say why */
    GString *contents; /* a phrase for the user: "3 pages on A4, seed 12" */
    GString *remarks;  /* whole lines for the user */
    bool shows_table;  /* the files are of the job's own table, which PRODUCT_TABLE would save */
} Output;

/* One file is called `name`. Several are numbered before its extension: `X-01.svg` and on. NULL after an error. */
Output *sandtable_make(Job *job, Product product, Format format, const char *name);
void output_free(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)

/* A commented scenario to start from, with OPTION_SEED, and no need of sandtable_load. NULL after an error. */
Output *sandtable_starter(Job *job, const char *name);

typedef enum {
    EDIT_SET,            /* gives `key` the value; a NULL value removes it */
    EDIT_ADD_FEATURE,    /* the value is its entry */
    EDIT_CHANGE_FEATURE, /* the value is the keys to set, with `null` for one to remove */
    EDIT_REMOVE_FEATURE,
} EditKind;

typedef struct {
    EditKind kind;
    int feature;       /* an index into `features` */
    const char *key;   /* keys and list indexes, with dots between: `seed`, `forces.1.name` */
    const char *value; /* as YAML: `{at: [30, 14], angle: null}` */
} Edit;

/* A scenario's text with one edit made, as UTF-8. Every comment and every untouched byte is kept. The text need be no
 * more than sound YAML; loading the result finds any other fault. NULL after an error, such as an anchor that would
 * make the edit change something else too. The report must have no errors yet. */
GBytes *sandtable_edit(Report *report, const char *name, GBytes *text, const Edit *edit);

/* Where the editor keeps scenarios. A name is a file's there, with no folder. All of it may be left empty. */
typedef struct {
    const char *path;  /* to tell the user, and to tell this folder's unsaved work from another's */
    const char *start; /* the file to open first, which need not exist yet; or NULL */
    /* NULL if there is no such file, or after an error. */
    GBytes *(*read)(void *context, Report *report, const char *name);
    /* With `keep_old`, the user has not seen the file that is there, so it is set aside. False after an error. */
    bool (*write)(void *context, Report *report, const char *name, GBytes *text, bool keep_old);
    void *context;
    gint64 (*now)(void); /* as Options.now_s */
} Folder;

/* All that the page in src/web asks of the program. It holds no document: every request brings the text that it is
 * about, so an editor may be replaced by another at any time. */
typedef struct Editor Editor;

/* The core, and all that the folder points to, must outlive it. */
Editor *editor_new(Sandtable *core, const Folder *folder);
void editor_free(Editor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

/* Both are JSON. There is an answer to any bytes at all. */
GBytes *editor_answer(Editor *editor, GBytes *request);
