#include "editor/board.h"

enum { BOARDS_KEPT = 4 }; /* a gesture uses up to three */
#define HOLD_SLIP_MM 3.0  /* more than a pin moves a piece */

const char *const PIECE_SORT_NAMES[] = {"feature", "crossing", "objective", "zone", "arrival", NULL};

char *stamp_of(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("");
}

static GBytes *read_and_note(void *context, Report *report, const char *path, size_t limit_bytes, Span named_at)
{
    const Board *board = context;
    GBytes *bytes = board->files.read(board->files.context, report, path, limit_bytes, named_at);
    g_hash_table_insert(board->stamps, g_strdup(path), stamp_of(bytes));
    return bytes;
}

bool board_is_fresh(const Board *board)
{
    g_autoptr(Report) unheard = report_new();
    GHashTableIter files;
    g_hash_table_iter_init(&files, board->stamps);
    for (void *path = NULL, *stamp = NULL; g_hash_table_iter_next(&files, &path, &stamp);) {
        g_autoptr(GBytes) bytes = board->files.read(board->files.context, unheard, path, LIMIT_FILE_BYTES, NOWHERE);
        g_autofree char *now = stamp_of(bytes);
        if (!g_str_equal(now, stamp))
            return false;
    }
    return true;
}

static void add_piece(GArray *pieces, MapPiece piece)
{
    g_array_append_val(pieces, piece);
}

static GArray *list_pieces(const Table *table)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(MapPiece));
    FOR_EACH (const Feature, feature, table->features)
        add_piece(pieces, (MapPiece){PIECE_FEATURE, feature->id - 1, feature->terrain->id, feature->entry,
                                     feature_pose(feature)});
    for (int i = 0; i < LENGTH(table->crossings); i++) {
        const Crossing *crossing = &g_array_index(table->crossings, Crossing, i);
        const Pose pose = {crossing->at, radians(crossing->angle_deg)};
        add_piece(pieces, (MapPiece){PIECE_CROSSING, i, CROSSING_NAMES[crossing->kind], crossing->entry, pose});
    }
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        const Pose pose = {g_array_index(table->deployment.objectives, Objective, i).at, 0};
        add_piece(pieces, (MapPiece){PIECE_OBJECTIVE, i, PIECE_SORT_NAMES[PIECE_OBJECTIVE], i, pose});
    }
    for (int i = 0; i < LENGTH(table->deployment.zones); i++) {
        const Pose pose = {box_centre(path_bounds(g_array_index(table->deployment.zones, Zone, i).outline)), 0};
        add_piece(pieces, (MapPiece){PIECE_ZONE, i, PIECE_SORT_NAMES[PIECE_ZONE], i, pose});
    }
    for (int i = 0; i < LENGTH(table->deployment.arrivals); i++) {
        const Pose pose = {g_array_index(table->deployment.arrivals, Arrival, i).at, 0};
        add_piece(pieces, (MapPiece){PIECE_ARRIVAL, i, PIECE_SORT_NAMES[PIECE_ARRIVAL], i, pose});
    }
    return pieces;
}

static void lay(Board *board)
{
    if (!board->text[strspn(board->text, " \t\r\n")]) {
        diagnostic_hint(report_error(board->report, NOWHERE, "the text is empty"), "undo, or start again with New");
        return;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(board->text, strlen(board->text));
    const bool loaded = sandtable_load(board->job, BOARD_NAME, bytes);
    board->source = report_find_source(board->report, BOARD_NAME);
    if (board->source && board->source->saved_table)
        diagnostic_hint(report_error(board->report, NOWHERE, "this text is a saved table, and not a scenario"),
                        "undo, and then open its file");
    if (!loaded || !sandtable_roll(board->job))
        return;
    job_warn_of_breaches(board->job, true);
    if (!job_is_sound(board->job))
        return;
    board->scenario = board->job->input.scenario;
    board->table = board->job->table;
    board->pieces = list_pieces(board->table);
}

static Board *board_new(const Editor *editor, const char *text)
{
    Board *board = g_rc_box_new(Board);
    *board = (Board){g_strdup(text), report_new(), .core = editor->core, .files = editor->core.host.files,
                     .stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    board->core.host.files = (Files){read_and_note, board};
    board->job = sandtable_start(&board->core, board->report, &(Options){0});
    lay(board);
    return board;
}

static void board_clear(void *data)
{
    Board *board = data;
    g_clear_pointer(&board->pieces, g_array_unref);
    job_free(board->job);
    g_hash_table_unref(board->stamps);
    report_free(board->report);
    g_free(board->text);
}

Board *board_ref(Board *board)
{
    return g_rc_box_acquire(board);
}

void board_unref(Board *board)
{
    g_rc_box_release_full(board, board_clear);
}

Board *board_open(Editor *editor, const char *text)
{
    Board *found = NULL;
    FOR_EACH (Board, board, editor->boards)
        if (!found && g_str_equal(board->text, text) && board_is_fresh(board))
            found = board_ref(board);
    found = found ? found : board_new(editor, text);
    g_ptr_array_remove(editor->boards, found);
    g_ptr_array_add(editor->boards, board_ref(found));
    if (LENGTH(editor->boards) > BOARDS_KEPT)
        g_ptr_array_remove_index(editor->boards, 0);
    return found;
}

int board_find(const Board *board, const MapPiece *like)
{
    int found = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < LENGTH(board->pieces); i++) {
        const MapPiece *piece = board_piece(board, i);
        /* Two may share a mark, as roads do where they cross; but to be held changes no piece's number. */
        const double distance =
            point_distance(piece->pose.at, like->pose.at) + (piece->index != like->index) * HOLD_SLIP_MM;
        if (piece->sort == like->sort && g_str_equal(piece->kind, like->kind) &&
            (like->entry < 0 || piece->entry == like->entry) && distance < least) {
            least = distance;
            found = i;
        }
    }
    return found;
}

const Feature *piece_feature(const Board *board, const MapPiece *piece)
{
    return piece->sort == PIECE_FEATURE ? board->table->features->pdata[piece->index] : NULL;
}

const Crossing *piece_crossing(const Board *board, const MapPiece *piece)
{
    return piece->sort == PIECE_CROSSING ? &g_array_index(board->table->crossings, Crossing, piece->index) : NULL;
}

const Objective *piece_objective(const Board *board, const MapPiece *piece)
{
    const GArray *objectives = board->table->deployment.objectives;
    return piece->sort == PIECE_OBJECTIVE ? &g_array_index(objectives, Objective, piece->index) : NULL;
}

const Zone *piece_zone(const Board *board, const MapPiece *piece)
{
    return piece->sort == PIECE_ZONE ? &g_array_index(board->table->deployment.zones, Zone, piece->index) : NULL;
}

const Arrival *piece_arrival(const Board *board, const MapPiece *piece)
{
    return piece->sort == PIECE_ARRIVAL ? &g_array_index(board->table->deployment.arrivals, Arrival, piece->index)
                                        : NULL;
}

Point piece_tape_point(const Board *board, const MapPiece *piece)
{
    return piece_feature(board, piece) ? feature_tape_point(piece_feature(board, piece)) : piece->pose.at;
}

const Description *piece_description(const Board *board, const MapPiece *piece)
{
    const bool listed = (piece->sort == PIECE_FEATURE || piece->sort == PIECE_CROSSING) && piece->entry >= 0;
    return listed ? board->scenario->features->pdata[piece->entry] : NULL;
}
