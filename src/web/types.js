/* What the core sends, as src/editor writes it. The page never loads this file: it is for the type checker.
 * Table positions are millimetres east and north of the south-west corner, and angles are degrees anticlockwise. */

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box  the least x and y, and then the greatest */

/**
 * @typedef {object} Diagnostic
 * @property {boolean} error
 * @property {string} message  with names in backticks
 * @property {string} [hint]
 * @property {string} [file]  if it is not in the scenario's own text
 * @property {number} line  from 1; 0 if it has none
 * @property {number} column
 * @property {number[]} [pieces]  those that break a guarantee
 */

/**
 * @typedef {object} Field
 * @property {'text' | 'words' | 'lines' | 'length' | 'count' | 'switch' | 'choice' | 'several' | 'button'} type
 * @property {string} key
 * @property {string} label
 * @property {string} value
 * @property {string} [hint]
 * @property {string} [about]
 * @property {string} [unit]
 * @property {[number, number]} [range]
 * @property {[string, string]} [states]  off, and on
 * @property {[string, string][]} [choices]  each value, with its label
 */

/** @typedef {{title: string, open: boolean, rows: {title?: string, fields: Field[]}[]}} Section */

/**
 * One style's shapes. Widths are millimetres of a sheet of paper, and the path is in grains.
 * @typedef {object} Plate
 * @property {string} [id]  of a long path
 * @property {string} [path]  left out if the request has it as `known`
 * @property {string} [clip]  another path
 * @property {string} [fill]
 * @property {string} [line]
 * @property {number} [width]
 * @property {[number, number]} [dash]
 * @property {boolean} [square]
 * @property {number} [sheer]
 */

/**
 * The plates from the last group's `end` to this one's show one thing. If it is `ground`, that seldom changes.
 * @typedef {{end: number, box: Box, ground: boolean}} Group
 */
/** @typedef {{frame: Box, grain: number, plates: Plate[], groups: Group[]}} Art  on a sheet of paper, with y down */
/** @typedef {{sheet: Point, art: Art, marks: Art}} Picture  `marks` has the grid, zones, lettering and border */

/** @typedef {'move' | 'turn' | 'stretch' | 'reshape' | 'duplicate' | 'remove' | 'lock'} Ability */

/**
 * @typedef {object} Piece
 * @property {'feature' | 'crossing' | 'objective' | 'zone' | 'arrival' | 'picture'} sort  the last is the page's own
 * @property {string} kind
 * @property {string} label  its number on the map
 * @property {string} title
 * @property {string} about  what it does in the game
 * @property {string} note  why it cannot be moved
 * @property {string} hidden  the warning that it lies under another piece, or ''
 * @property {Point} at
 * @property {number} angle
 * @property {Box} extent  along and across its arrow, about `at`
 * @property {Point[]} outline
 * @property {Point[]} points  that reshape it
 * @property {boolean} closed
 * @property {boolean} line
 * @property {boolean} ground  it is a contour, which other pieces lie on
 * @property {number} twin  the index of another piece, or −1
 * @property {Ability[]} can
 * @property {boolean} locked
 * @property {Field[]} fields
 */

/** @typedef {{kind: string, name: string, piece: number, blank: boolean}} Card */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} seed
 * @property {string} about
 * @property {Point} size
 * @property {{mm: number, mark: string, snap: number}} unit
 * @property {[boolean, boolean]} mirrors  whether a twin lies across the middle from its piece, east and north
 * @property {boolean} rolls  whether another seed would change anything
 * @property {string[]} forces
 * @property {string[]} creatures
 * @property {number} creature  the usual one
 * @property {Piece[]} pieces
 * @property {{force: string, cards: Card[]}[]} hands
 * @property {[string, string][]} story
 * @property {Section[]} fight
 * @property {Field[]} paper
 * @property {Field[]} material
 * @property {string} palette  a stamp, which changes when the palette does
 * @property {Picture} picture
 */

/** @typedef {{id: string}} Owned  one of the player's pieces, with more that only the core reads */
/** @typedef {[Owned | null, Owned | null]} Swap  one of those, before and after */

/**
 * @typedef {object} View
 * @property {string} text
 * @property {Diagnostic[]} diagnostics
 * @property {Diagnostic[]} lettering  warnings of a font that is not here, and of letters that no font has
 * @property {string} named  a stamp of the files that it names
 * @property {string[]} lacking  those of them that could not be read
 * @property {Table | null} table  null while the text has an error
 * @property {string} [failure]  the page's own: why the core gave no answer, as when it was stopped
 * @property {number} [selected]  after a gesture: the piece that it leaves in hand
 * @property {Swap[]} [owned]  what it did to the player's pieces
 * @property {string | null} [remark]  what else a setting did
 */

/**
 * A stretch along and across a piece's arrow and a turn, both about one point; and then a shift.
 * @typedef {{about: Point, stretch: Point, turn: number, shift: Point}} Motion
 */

/**
 * All but `set` and `add` are sent with the index of a `piece`. A move, dragged or typed, may name `bystanders`: the
 * indexes of pieces that it must not carry.
 * @typedef {({is: 'move'} & Partial<Motion>) | {is: 'reshape', points: Point[]} | {is: 'lock', locked: boolean}
 *     | {is: 'duplicate' | 'remove'} | {is: 'set' | 'type', key: string, value: string}
 *     | {is: 'add', sort: string, kind: string, force?: number, points: Point[], size?: Point}} Gesture
 */

/**
 * @typedef {object} PaletteItem
 * @property {string} sort
 * @property {string} kind
 * @property {string} name
 * @property {string} group
 * @property {string[]} aliases
 * @property {boolean} drops  it can be put down whole
 * @property {boolean} draws  it can be drawn point by point
 * @property {boolean} closed
 * @property {boolean} ground  it is a contour, and so is traced loop after loop
 * @property {number} [force]
 * @property {Art} [art]
 */

/** @typedef {{sides: number[][], imbalance: number, verdict: string}} Balance */
/** @typedef {{text: string, title: string, art: Art, balance?: Balance, note?: string | null}} Glance */
/** @typedef {{name: string, stamp: string, text?: string, converted: boolean}} DiskFile  stamped '' if absent */

/**
 * @typedef {{id: string, name: string, about: string, hills: boolean, pages: boolean}} Printable
 * @typedef {Field & {printer?: boolean}} PrintField  the printer's have no value, since the page keeps those
 */

/**
 * @typedef {object} Printed
 * @property {Record<string, PrintField[]>} [forms]  of every part, if the request names none
 * @property {string} [text]  with the choice that its `key` and `value` make
 * @property {string} [contents]  these four come with a preview or a download
 * @property {string} [remarks]
 * @property {string} [printer]  sentences on how it allows for the player's printer
 * @property {Diagnostic[]} [diagnostics]
 * @property {string[]} [pages]  for a preview: the first of them, as SVG
 * @property {number} [count]
 * @property {number} [sheets]
 * @property {string} [name]  for a download, unless there is nothing to print
 * @property {string} [data]  in base 64
 */

/**
 * Of a real place: its layers; or with `picture`, that of the country round it; or with `finish`, its scenario too.
 * @typedef {object} PlaceRequest
 * @property {{name: string, size: number, id: string}[]} sources  the player's files
 * @property {boolean} online
 * @property {Record<string, string>} options  those of `ground`
 * @property {Point} shift  of the table from the `centre` option, in kilometres east and north
 * @property {Record<string, string>} habits
 * @property {{pixels: Point, metres: number}} [picture]  `metres` is the size of a pixel
 * @property {boolean} [finish]
 */

/**
 * @typedef {object} CountryPicture
 * @property {string} pixels  in base 64, four bytes to each
 * @property {{name: string, at: Point}[]} places  at shares of its width and height, from its bottom left
 */

/** @typedef {{tile?: string, id?: string, offset?: number, size?: number}} Want  a tile, or a part of a file */
/** @typedef {{points: Point[], ink: string, width: number}} PlacedFeature  An area has no width. */

/**
 * @typedef {{centre: string, scale: string, title?: string, facing: number, ratio: number, size: Point}} PlacedTable
 */

/**
 * @typedef {object} Placed
 * @property {{where: Field[], sections: Section[]}} form
 * @property {PlacedTable} [table]  once it is known where that lies, even if it has no heights there
 * @property {{levels: Point[][][], features: PlacedFeature[]}} [shapes]
 * @property {string} [words]  on its layers and their cardboard
 * @property {CountryPicture} [picture]
 * @property {string} [text]
 * @property {string} remarks  in lines
 * @property {Diagnostic[]} diagnostics
 */

/**
 * @typedef {object} Start
 * @property {string} [folder]
 * @property {string} [tiles]
 * @property {DiskFile} [file]
 * @property {Diagnostic[]} diagnostics
 * @property {string} fresh
 * @property {string[]} examples
 * @property {Printable[]} printables
 */

/** @typedef {Record<string, string>} Attachments  files in base 64, by the paths that a scenario names them by */
/** @typedef {'scenario' | 'rules' | 'theme' | 'collection' | 'method' | 'unknown'} FileKind */
/** @typedef {{path: string, kind: FileKind, data?: string}} NamedFile  with no data if it cannot be read */
/** @typedef {{text: string, kind: FileKind, stamp: string, converted: boolean}} Opened  converted from a saved table */

/** @typedef {{text: string, room: Point, known?: Record<string, 1>}} MapRequest  `known` has the ids of plates */

/**
 * Each thing that can be asked, with its answer. `room` is the space for the map, in millimetres of paper. Any may
 * bring the player's pieces as `owned`; and `files`, when no other file is read for it.
 * @typedef {object} Requests
 * @property {[{habits: Record<string, string>}, Start]} start
 * @property {[MapRequest, View]} view
 * @property {[MapRequest & {gesture: Gesture & {piece?: number, bystanders?: number[]}}, View]} change
 * @property {[{text: string}, {text: string}]} hold  with its table written in
 * @property {[{text: string, files?: Attachments}, Glance]} glance
 * @property {[{text: string}, {items: PaletteItem[]}]} palette
 * @property {[{text: string, room: Point, force: number, creature: number},
 *     {balance: Balance, sight?: {seen: number, shading: string | null}}]} advise
 * @property {[{name: string, text: string, habits: Record<string, string>}, Glance]} example
 * @property {[{text: string, seed: string}, Glance]} candidate
 * @property {[{name: string, data: string}, Opened]} open
 * @property {[{text: string, files?: Attachments}, {files: NamedFile[]}]} named
 * @property {[{text: string, name: string, contents: string}, {text: string}]} attach  with that file written in
 * @property {[{text: string, name?: string, stamp?: string}, {named: string, file?: DiskFile}]} watch
 * @property {[PlaceRequest, Placed | {wants: Record<string, Want>}]} place  to be asked again once those have been sent
 * @property {[{parts: Record<string, string | null>}, {}]} parts  in base 64; null for a tile that does not exist
 * @property {[{text: string}, {text: string}]} share  with the files that it names written in
 * @property {[{text: string, part?: string, stem?: string, format?: string, options?: Record<string, string>,
 *     preview?: boolean, key?: string, value?: string}, Printed]} print
 * @property {[{name: string, text: string, stamp: string, replace: boolean}, {clash: boolean, stamp: string}]} save
 */

/** @typedef {import('./battles/finding.js').Version | undefined} Found */

/**
 * What the editor runs in: served/main.js, or the one page of src/wasm.
 * @typedef {object} Host
 * @property {(request: {do: string}) => Promise<any>} send
 * @property {string} folder  the server's, once the core has said; or ''
 * @property {string} tiles  the address that heights may be downloaded from, as far as their zoom
 * @property {string} storageNote  what else the player should know of where the list is kept
 * @property {(start: Start, reloaded: Found) => Promise<Found>} first  the battle to start on, if not the last
 * @property {(name: string, opened: Opened, files: Attachments) => Promise<Found>} ownBattle  if they are the folder's
 * @property {(files: File[]) => Promise<File[]>} sift  takes those that are for the host, and gives the rest
 * @property {() => void} save
 * @property {() => void} saveAs
 */

export {};
