/// A node of the compiled tree, as its offset in bytes from the first.
struct NodeID: Hashable {
    let offset: UInt32

    static var stride: UInt32 { 32 }

    /// No node. It has a real entry, which leads only to itself, so a walk that gets there ends as a miss.
    static var none: NodeID { NodeID(offset: 0) }
    /// Where a walk gets to when no child fits, but a search might still find a route elsewhere.
    static var deadEnd: NodeID { NodeID(offset: stride) }
    /// Marks a hash slot that several literals fell into; all but one are in the overflow table.
    static var crowded: NodeID { NodeID(offset: 2 * stride) }
    static var root: NodeID { NodeID(offset: 3 * stride) }

    func advanced(by count: Int) -> NodeID { NodeID(offset: offset + UInt32(count) * Self.stride) }
}

/// A cell of the table of answers: the best route that ends at a node, for one method and scheme.
struct AnswerCell: Equatable {
    /// The route's rank, with its plan's `cutCount` in the four bits below. The sign bit is set unless it is the winner.
    private let bits: Int32

    static var notFound: AnswerCell { AnswerCell(bits: -1) }
    /// The node's leaves must be read one by one.
    static var undecided: AnswerCell { AnswerCell(bits: -2) }
    private static var rankLimit: UInt32 { 1 << 27 - 1 }

    private init(bits: Int32) { self.bits = bits }

    /// A rank that does not fit is left to the search.
    init(_ rank: Rank, plan: CapturePlan.Reference, isWinner: Bool) {
        let bits = Int32(truncatingIfNeeded: rank.place) << 4 | Int32(plan.cutCount ?? 15) | (isWinner ? 0 : .min)
        self = rank.place < Self.rankLimit ? AnswerCell(bits: bits) : .undecided
    }

    /// Whether no route at another node can beat this one.
    var isWinner: Bool { bits >= 0 }
    var hasRank: Bool { rank.place < Self.rankLimit }
    var rank: Rank { Rank(place: UInt32(truncatingIfNeeded: bits & .max) &>> 4) }
    /// A copy of the plan's, because a caller branches on it at once and the plan is two loads further away.
    var cutCount: Int? { bits & 15 == 15 ? nil : Int(bits & 15) }
}

/// The half of a node that `Walk` reads. `NodeDetail` is the other half.
///
/// A literal child is stored in a slot of its parent's hash table. So one read from memory finds the child, gives the key
/// to check it by, and says where its own children are.
struct Node {
    /// A literal's key. Other nodes keep here what they need to test a segment, as their `Check` says.
    var key: SegmentKey = .none
    /// The first slot of the hash table of literal children.
    var children: NodeID = .none
    /// Where a segment that falls into this slot goes if it is not this literal.
    var otherwise: NodeID = .none
    /// The start of the node's row of answers.
    var answers: UInt32 = 0
    var multiplier: UInt16 = 0
    /// A segment whose `SegmentKey.cappedSpan` is less than this needs a further check. It is zero for a short literal,
    /// rules out the empty segment for a plain parameter, and is a `Check` for all other nodes.
    var shortestUnchecked: Int8 = 0
    var shift: UInt8 = 0

    /// The values of `shortestUnchecked` that are above every span, once they are read as unsigned words.
    enum Check {
        /// The node's detail says what to do. For a program, `key` has the last bytes of its suffix and their mask.
        static var general: Int8 { -1 }
        /// A literal that is longer than its key.
        static var longLiteral: Int8 { -2 }
        /// A node that sorts `byAutomaton`. `key` has the address of its `DFA`.
        static var sorter: Int8 { -3 }
        /// A lone parameter, with the address of its `ValueTest` in `key`, that does not take the next segment.
        static var searchedTest: Int8 { -4 }
        /// Such a parameter that does take the next segment.
        static var test: Int8 { -5 }
        /// The same where one table of `Lanes` decides. `key` also has their `shortLengths`.
        static var narrowLanes: Int8 { -6 }
    }

    var slotCount: Int { multiplier == 0 ? 1 : 1 << (64 - Int(shift)) }

    @inline(__always)
    func slot(for hash: UInt64) -> Int {
        Int(truncatingIfNeeded: (hash &* UInt64(multiplier)) &>> UInt64(shift))
    }
}

/// A run of segments. The host is 0; a negative number counts from the end, where -1 is the last.
struct SegmentRange: BitwiseCopyable {
    var first: Int16
    var last: Int16
}

/// The half of a node that `Search` reads.
///
/// A node's children are its literals and then its alternatives, best first. `resume` threads them into one
/// depth-first order, so the search needs no stack.
struct NodeDetail {
    /// What must hold of `segments` for the node to be entered.
    enum Edge: UInt8 {
        case literal
        case plain
        /// The program that `payload` numbers matches.
        case program
        /// Nothing is tested. The node stands for any host or a whole catch-all, or it only sorts its children.
        case always
    }

    /// What the node's children look at.
    enum Role: UInt8 {
        /// The next segment. If there is none, the node's own routes match.
        case forward
        /// The segment before. What follows a spanning parameter is matched from the end of the path.
        case backward
        /// It has no children: the path is used up, and its routes match.
        case terminal
        /// The first or last `length` bytes of `segments`, to choose among many programs.
        case byPrefix, bySuffix
        /// The programs that share a prefix or suffix.
        case group
        /// One automaton reads the segment, and names the first of `length` programs that accepts it.
        case byAutomaton
    }

    /// The best rank at or below this node.
    var best: Rank = .none
    /// What to try once this node is done.
    var resume: NodeID = .none
    /// The best rank that resuming could find.
    var bestLater: Rank = .none
    var firstAlternative: NodeID = .none
    /// The offset of a literal's text, or the number of a program.
    var payload: UInt32 = 0
    /// Zero if no route ends here.
    var firstLeaf: UInt32 = 0
    var segments: SegmentRange = SegmentRange(first: 0, last: 0)
    /// The length of a literal or an affix, with two flags above it.
    private var packedLength: UInt16 = 0
    var edge: Edge = .always
    var role: Role = .terminal

    private static var resumesAtSiblingBit: UInt16 { 0x8000 }
    private static var hasLiteralsBit: UInt16 { 0x4000 }

    var length: Int {
        get { Int(packedLength & 0x3FFF) }
        set { packedLength = packedLength & ~0x3FFF | UInt16(newValue) }
    }

    var hasLiterals: Bool {
        get { packedLength & Self.hasLiteralsBit != 0 }
        set { packedLength = packedLength & ~Self.hasLiteralsBit | (newValue ? Self.hasLiteralsBit : 0) }
    }

    var resumesAtSibling: Bool {
        get { packedLength & Self.resumesAtSiblingBit != 0 }
        set { packedLength = packedLength & ~Self.resumesAtSiblingBit | (newValue ? Self.resumesAtSiblingBit : 0) }
    }
}

/// One variant of a route at the node where it ends. A node's leaves lie together, best first.
struct Leaf {
    var rank: Rank
    /// Zero for none.
    var requirement: UInt32
    var method: MethodID
    var isLast: Bool = false
}

/// Zero for no method, a `RequestMethod`'s code, or from 16 up a method that only this table numbers.
@usableFromInline
struct MethodID: Hashable, Sendable {
    @usableFromInline let number: UInt32

    @inlinable
    init(number: UInt32) { self.number = number }

    static var any: MethodID { MethodID(number: 0) }
    static var firstUncommon: Int { 16 }

    func accepts(_ asked: MethodID) -> Bool { self == .any || asked == .any || self == asked }
}

/// The variant of a route that has a certain rank.
struct RankedVariant {
    var route: UInt32
    var spansSegments: Bool
}

/// A literal that lost its hash slot to a sibling.
struct OverflowEntry {
    var parent: NodeID = .none
    var child: NodeID = .none
}
