/// Turns patterns into paths through a draft tree, with a rank, a requirement and a capture plan for each variant.
///
/// Segments before the first spanning parameter lead forward from the root. Those after the last one lead on from the
/// end of the path, backwards. What lies between is one program, on the edge to the node where the route ends.
struct TreeCompiler: ~Copyable {
    /// One variant of a route.
    struct Ending {
        let draft: UInt32
        let requirement: UInt32
        let method: MethodID
        let plan: CapturePlan.Reference
        let route: UInt32
    }

    /// The tokens of one segment, and what its precedence depends on.
    private struct Segment {
        var tokens: Range<Int>
        var spans: Bool = false
        var literalBytes: Int = 0
        var widest: PatternParameter.Kind?
    }

    /// A node tries this many programs in turn. Further ones are sorted by their literal prefix or suffix.
    private static var directProgramLimit: UInt32 { 8 }

    private let arena: Arena = Arena()
    private var tree: DraftTree
    private var pool: ProgramPool
    private var plans: PlanPool
    private var precedence: Precedence = Precedence()
    private var ranker: Ranker = Ranker()
    private var endings: [Ending] = []

    private let options: TreeOptions
    private var routeCount: UInt32 = 0
    /// The segments of the pattern that is being added. The host is first, whether or not the pattern names one.
    private var segments: [Segment] = []

    static func compile(_ routes: RouteList, options: TreeOptions) throws -> TreeStorage {
        var compiler = TreeCompiler(routeCount: routes.records.count, options: options)
        routes.forEachPattern { compiler.add($0, method: $1.method, priority: $1.priority) }
        return try compiler.finish(uncommonMethods: routes.uncommonMethods.sorted { $0.value < $1.value }.map(\.key))
    }

    private init(routeCount: Int, options: TreeOptions) {
        self.options = options
        pool = ProgramPool(ignoresCase: options.ignoresCase)
        plans = PlanPool(usesStringWords: options.usesStringWords)
        tree = DraftTree(routeCount: routeCount)
        endings.makeRoom(for: routeCount)
    }

    private mutating func add(_ pattern: ParsedPattern.Handle, method: MethodID, priority: Int) {
        let hasScheme: Bool = pattern.tokens[0].kind == .scheme
        let hasHost: Bool = pattern.tokens[hasScheme ? 1 : 0].kind == .host
        let conditionsStart: Int = readSegments(of: pattern, from: hasScheme ? 1 : 0, hasHost: hasHost)
        let requirement: Int = pool.requirement(port: pattern.port, conditionsFrom: conditionsStart, in: pattern)
        for dropped in 0...pattern.optionalCount {
            if dropped > 0 { segments.removeLast() }
            if segments.count == 1 { segments.append(Segment(tokens: 0..<0)) }

            precedence.begin(priority: priority)
            if !hasHost { precedence.addAnyHost() }
            for index in (hasHost ? 0 : 1)..<segments.count {
                precedence.addSegment(literalBytes: segments[index].literalBytes, widest: segments[index].widest)
            }
            precedence.end(
                hasPort: pattern.port != nil, hasScheme: hasScheme,
                conditionCount: pool.requirements[requirement].conditions.count, hasMethod: method != .any)
            ranker.add(precedence)

            let draft: Int = addPath(of: pattern, hasHost: hasHost)
            planConditions(of: pattern, from: conditionsStart, requirement: requirement)
            endings.append(
                Ending(
                    draft: UInt32(draft), requirement: UInt32(requirement), method: method,
                    plan: plans.finish(programArena: pool.arena, tableArena: arena), route: routeCount))
        }
        routeCount += 1
    }

    private mutating func finish(uncommonMethods: [RequestMethod]) throws -> TreeStorage {
        // With no other reference to it, the draft is changed in place and not copied.
        var tree = tree
        self.tree = DraftTree(routeCount: 0)
        let sorters = SiblingSorters(in: &tree, arena: arena) { pool.regex(ofProgram: $0) }.sorters
        var layout: TreeLayout = try TreeLayout(
            tree, sorters: sorters, endings: endings, ranks: ranker.ranks(), programs: pool.programs.map(\.pointee),
            requirements: pool.requirements, options: options, in: arena)
        let methods: [Bytes] = uncommonMethods.map { $0.name.withBytes(arena.copy) }
        return TreeStorage(
            tree: layout.tree(uncommonMethods: methods, runsRegexes: pool.runsRegexes), arenas: [arena, pool.arena],
            sharedPlanBytes: plans.sharedBytes)
    }

    /// Fills `segments`, and returns the index of the first token after them.
    private mutating func readSegments(of pattern: ParsedPattern.Handle, from first: Int, hasHost: Bool) -> Int {
        segments.removeAll(keepingCapacity: true)
        if !hasHost { segments.append(Segment(tokens: 0..<0)) }
        var marker: Int = first
        while marker < pattern.tokens.count, pattern.tokens[marker].kind != .key {
            var segment: Segment = Segment(tokens: marker + 1..<pattern.endOfPieces(from: marker + 1))
            for index in segment.tokens {
                let kind: PatternToken.Kind = pattern.tokens[index].kind
                segment.literalBytes += Int(pattern.literalLength(at: index))
                segment.spans = segment.spans || kind.crossesSlashes
                if let own = kind.parameterKind, own >= segment.widest ?? .constrained { segment.widest = own }
            }
            segments.append(segment)
            marker = segment.tokens.upperBound
        }
        return marker
    }

    /// Adds the edges for `segments`, plans their parameters, and returns the node where they end.
    private mutating func addPath(of pattern: ParsedPattern.Handle, hasHost: Bool) -> Int {
        var node: Int =
            hasHost ? 0 : tree.child(of: 0, edge: .always, segments: SegmentRange(first: 0, last: 0), role: .forward)
        var index: Int = hasHost ? 0 : 1
        while index < segments.count, !segments[index].spans {
            let range: SegmentRange = SegmentRange(first: Int16(index), last: Int16(index))
            node = addEdge(from: node, for: segments[index].tokens, over: range, role: .forward, in: pattern)
            if segments[index].widest != nil { planParameters(segments[index].tokens, over: range, in: pattern) }
            index += 1
        }
        guard let lastSpanning = segments.lastIndex(where: \.spans) else { return node }

        let trailing: Range<Int> = lastSpanning + 1..<segments.count
        let count: Int = segments.count
        func fromEnd(_ index: Int) -> SegmentRange {
            SegmentRange(first: Int16(index - count), last: Int16(index - count))
        }
        if !trailing.isEmpty {
            node = tree.child(of: node, edge: .always, segments: SegmentRange(first: 0, last: 0), role: .backward)
        }
        for index in trailing.reversed() {
            node = addEdge(from: node, for: segments[index].tokens, over: fromEnd(index), role: .backward, in: pattern)
        }
        let middle: Range<Int> = segments[index].tokens.lowerBound..<segments[lastSpanning].tokens.upperBound
        let range: SegmentRange = SegmentRange(first: Int16(index), last: fromEnd(lastSpanning).last)
        planParameters(middle, over: range, in: pattern)
        for index in trailing { planParameters(segments[index].tokens, over: fromEnd(index), in: pattern) }
        return addEdge(from: node, for: middle, over: range, role: .terminal, in: pattern)
    }

    @inline(__always)
    private mutating func addEdge(
        from node: Int, for tokens: Range<Int>, over range: SegmentRange, role: NodeDetail.Role,
        in pattern: ParsedPattern.Handle
    ) -> Int {
        switch tokens.isEmpty ? .literal : tokens.count == 1 ? pattern.tokens[tokens.lowerBound].kind : .constrained {
        case .literal:
            tree.child(
                of: node, literal: tokens.isEmpty ? .empty : pattern.text(at: tokens.lowerBound), segments: range,
                role: role)
        case .plain: tree.child(of: node, edge: .plain, segments: range, role: role)
        case .catchAll: tree.child(of: node, edge: .always, segments: range, role: role)
        default: addProgramEdge(from: node, program: pool.program(for: tokens, in: pattern), over: range, role: role)
        }
    }

    private mutating func addProgramEdge(from node: Int, program: Int, over range: SegmentRange, role: NodeDetail.Role)
        -> Int
    {
        var parent: Int = node
        let prefix: Bytes = pool.programs[program].pointee.prefix
        let suffix: Bytes = pool.programs[program].pointee.steps.last?.following ?? .empty
        for (affix, sorter) in [(prefix, NodeDetail.Role.byPrefix), (suffix, .bySuffix)] {
            guard affix.count > 0, tree.drafts[parent].programCount >= Self.directProgramLimit,
                !tree.hasChild(parent, program: program, segments: range, role: role)
            else { continue }
            parent = tree.child(of: parent, edge: .always, length: UInt16(affix.count), segments: range, role: sorter)
            parent = tree.child(of: parent, literal: affix, segments: range, role: .group)
        }
        return tree.child(of: parent, edge: .program, program: program, segments: range, role: role)
    }

    private mutating func planParameters(
        _ tokens: Range<Int>, over range: SegmentRange, in pattern: ParsedPattern.Handle
    ) {
        var slot: CapturePlan.Slot = CapturePlan.Slot()
        slot.segments = range
        if tokens.count > 1, tokens.count(where: { pattern.tokens[$0].kind.isParameter }) > 1 {
            slot.source = .program
            let program: Int = pool.program(for: tokens, in: pattern)
            slot.test = UnsafeRawPointer(pool.programs[program])
        } else if !tokens.isEmpty {
            slot.prefix = pattern.literalLength(at: tokens.lowerBound)
            slot.suffix = pattern.literalLength(at: tokens.upperBound - 1)
        }
        for index in tokens where pattern.tokens[index].kind.isParameter {
            plans.add(slot, name: pattern.text(at: index))
            slot.step += 1
        }
    }

    private mutating func planConditions(of pattern: ParsedPattern.Handle, from first: Int, requirement: Int) {
        var condition: Int = -1
        for index in first..<pattern.tokens.count {
            if pattern.tokens[index].kind == .key { condition += 1 }
            guard pattern.tokens[index].kind.isParameter else { continue }
            var slot: CapturePlan.Slot = CapturePlan.Slot()
            slot.source = .query
            slot.test = UnsafeRawPointer(pool.requirements[requirement].conditions.baseAddress?.advanced(by: condition))
            plans.add(slot, name: pattern.text(at: index))
        }
    }
}
