/// The compiled tree: flat arrays of plain data that `TreeStorage` owns and nobody writes.
///
/// `Tree+Invariants.swift` states what the unchecked reads of these arrays rest on.
@usableFromInline
struct Tree {
    var nodes: UnsafeRawPointer
    /// For each node a row, with its best route for each scheme and method.
    var answers: UnsafeBufferPointer<AnswerCell>
    /// The column in those rows for each method's number.
    var columns: UnsafePointer<UInt8>
    /// One for each rank.
    var plans: UnsafeBufferPointer<CapturePlan.Reference>
    /// The row of answers for each literal path.
    var literalPaths: TextIndex
    /// Only a URL that starts with this byte is looked up in `literalPaths`. It is a slash, or zero if there are none.
    var literalOpening: UInt8
    /// Where to start on the path of a URL without a host, or `.none` if the root must judge the empty host.
    var hostlessStart: NodeID
    var isLenient: Bool
    /// Whether some constraint needs the regex engine.
    @usableFromInline var runsRegexes: Bool
    /// Whether a URL may be read from the words of its string. It is false for a tree that ignores case, so that the
    /// usual lookup has one flag to test.
    var usesStringWords: Bool
    /// See `TreeOptions`.
    var ignoresCase: Bool
    /// For a scheme and its colon, the offset of its block in a row of answers.
    var schemes: TextIndex
    var marks: Marks
    var dotFilter: DotFilter
    /// See `TreeOptions`.
    var checksValues: Bool

    /// One for each rank.
    var rankedVariants: UnsafeBufferPointer<RankedVariant>
    /// The names of the methods that have no code, in the order of their numbers.
    var uncommonMethods: UnsafeBufferPointer<Bytes>
    var details: UnsafeRawPointer
    var nodeCount: Int
    var leaves: UnsafeBufferPointer<Leaf>
    var literals: Bytes
    var programs: UnsafeBufferPointer<Program>
    var requirements: UnsafeBufferPointer<Requirement>
    var overflow: UnsafeBufferPointer<OverflowEntry>
}

/// Owns a tree's memory, and lends the handle through which it is read.
@usableFromInline
struct TreeStorage: @unchecked Sendable {
    @usableFromInline
    final class Memory {
        private let arenas: [Arena]
        /// With the shared capture plans that the tree uses.
        let byteCount: Int

        init(_ arenas: [Arena], sharedPlanBytes: Int) {
            self.arenas = arenas
            byteCount = arenas.reduce(sharedPlanBytes) { $0 + $1.byteCount }
        }
    }

    @usableFromInline let memory: Memory
    /// For `withHandle` alone.
    @usableFromInline let _handle: TreeHandle

    /// The first arena gets the tree's own header.
    init(tree: Tree, arenas: [Arena], sharedPlanBytes: Int) {
        _handle = TreeHandle(arenas[0].store(tree))
        memory = Memory(arenas, sharedPlanBytes: sharedPlanBytes)
    }

    /// The handle, and all that is reached through it, is valid until the closure returns.
    @inlinable @inline(__always)
    func withHandle<Result>(_ body: (TreeHandle) throws -> Result) rethrows -> Result {
        defer { _fixLifetime(memory) }
        return try body(_handle)
    }
}
