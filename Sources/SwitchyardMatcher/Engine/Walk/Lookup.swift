/// Finds the winner for one URL, by the first of these ways that serves:
///
/// 1. A literal path is found with one hash of the whole URL.
/// 2. One vector pass copies the URL into the workspace and finds its slashes, and a `Walk` follows. `URLShape` reads a
///    host, escapes and a query first, if the pass shows that there may be any.
/// 3. A `Search` goes on where the walk stopped, and the winner's values are listed.
/// 4. A URL that has no `URLShape` is decoded byte by byte, and searched from the root.
struct Lookup {
    let tree: TreeHandle
    let method: MethodID
    let workspace: Workspace

    @inline(__always)
    func find(_ url: String) -> LookupResult {
        defer { _fixLifetime(url) }
        let words = SmallString.words(of: url)
        if _fastPath(tree.header.usesStringWords) {
            if words.high & SmallString.flag != 0 { return find(short: words) }
            if let bytes = SmallString.nativeBytes(of: words), bytes.count >= 16 { return find(long: bytes) }
        }
        return find(unusual: url)
    }

    /// For bytes from the caller, which need not be UTF-8.
    @inline(__always)
    func find(unchecked url: Bytes) -> LookupResult {
        guard url.count <= Refusal.urlByteLimit else { return LookupResult(.tooLong) }
        return url.isUTF8CheckingASCIIFirst ? find(url) : LookupResult(.invalidUTF8)
    }

    /// For a string that is bridged from Objective-C, or whose words cannot be read for another reason.
    @inline(never)
    private func find(unusual url: String) -> LookupResult { url.withBytes { find($0) } }

    @inline(__always)
    private func find(_ url: Bytes) -> LookupResult {
        // Only the search compares literals in any case.
        if _slowPath(tree.header.ignoresCase), url.mayHaveCapital { return search(url) }
        return url.count >= 16 ? find(long: url) : find(short: SmallString.words(of: url))
    }

    @inline(__always)
    private func find(short words: SmallString.Words) -> LookupResult {
        let mayBeLiteral = UInt8(truncatingIfNeeded: words.low) == tree.header.literalOpening
        return literal(inRow: mayBeLiteral ? tree.header.literalPaths[words] : nil) ?? scan(short: words)
    }

    @_transparent
    private func find(long url: Bytes) -> LookupResult {
        let mayBeLiteral = url[0] == tree.header.literalOpening
        if let result = literal(inRow: mayBeLiteral ? tree.header.literalPaths[long: url] : nil) { return result }
        return scan(url, first: Chunks(url), isShort: false)
    }

    @inline(__always)
    private func literal(inRow row: UInt32?) -> LookupResult? {
        guard let row, case let cell = tree.answer(inRow: row, method: method), cell.isWinner else { return nil }
        return LookupResult(cell.rank, plan: tree.plan(of: cell.rank), count: 0, text: nil, notes: [])
    }

    @inline(never)
    private func scan(short words: SmallString.Words) -> LookupResult {
        let vector = SIMD2(words.low.littleEndian, (words.high & ~0 >> 8).littleEndian)
        UnsafeMutableRawPointer(workspace.shortURL).storeBytes(of: vector, as: SIMD2<UInt64>.self)
        let url = Bytes(start: workspace.shortURL, count: SmallString.count(of: words))
        return scan(url, first: Chunks(vector: url.start), isShort: true)
    }

    /// At least sixteen bytes of the URL can be read, and those past its end are zeros.
    ///
    /// The optimiser passes over `@inline(__always)` on a function this large.
    @_transparent
    private func scan(_ url: Bytes, first: Chunks, isShort: Bool) -> LookupResult {
        let slashes = Vector.opaque(first.mask(equalTo: .slash))
        var weights = SIMD16<UInt8>(repeating: .max)
        var questions: UInt64 = 0
        let opening = UnsafeRawPointer(url.start).loadUnaligned(as: UInt64.self)
        first.copy(to: workspace.typed)
        if !isShort, url.count > 64 {
            // One byte more than a path may have shows whether it ends in time.
            let head = url.part(0, min(url.count, SegmentBounds.longestURL + 1))
            var offset = 64
            repeat {
                let chunks = Chunks(head, from: offset)
                weights = Vector.least(weights, chunks.leastWeights(by: tree.header.marks))
                questions |= chunks.lanes(equalTo: .question)
                chunks.copy(to: workspace.typed)
                offset = Vector.opaque(offset &+ 64)
            } while offset < head.count
            if url.count > SegmentBounds.longestURL { questions = 1 }
        }
        // The walk loads words that start in the padding, and a load is quick only if one store holds all of it.
        UnsafeMutableRawPointer(workspace.typed - 8).storeBytes(of: SIMD2(0, opening), as: SIMD2<UInt64>.self)

        guard slashes & 3 == 1, tree.header.hostlessStart != .none else { return findShaped(url, slashes: slashes) }
        weights = Vector.least(weights, first.leastWeights(by: tree.header.marks))
        questions |= first.lanes(equalTo: .question)
        let lanes = isShort ? Vector.endBit(url.count) &- 1 : .max
        guard Marks.belowDot(weights) & lanes | questions == 0 else { return findShaped(url, slashes: slashes) }
        let copy = Bytes(start: workspace.typed, count: url.count)
        workspace.prepareWalk(host: 1..<1, pathStart: 0, pathEnd: url.count)
        let text = Walk.Text(bytes: copy, keys: url.start, slashes: slashes)
        let walk = Walk(tree, text: text, host: nil, pathStart: 0, workspace: workspace)
        let cell = walk.answer(tree, method: method, schemeBlock: 0)
        if _fastPath(cell.isWinner), let count = cell.cutCount, case let plan = tree.plan(of: cell.rank),
            _fastPath(!Marks.mayHaveDot(weights)) || !tree.header.dotFilter.suspects(plan, in: copy)
        {
            return LookupResult(cell.rank, plan: plan, count: count, text: copy.start, notes: [])
        }
        if cell == .notFound { return LookupResult(.notFound) }
        return conclude(barePath: url, mayHaveDot: Marks.mayHaveDot(weights), after: walk, cell)
    }

    @inline(never)
    private func findShaped(_ url: Bytes, slashes: UInt64) -> LookupResult {
        var shape = URLShape(barePathOf: url.count, mayHaveDot: false)
        guard url.count <= Refusal.urlByteLimit, shape.read(slashes: slashes, for: tree, in: workspace),
            let block = block(forScheme: url.part(0, shape.schemeEnd))
        else { return search(url) }
        let copy = Bytes(start: shape.text(in: workspace), count: shape.decodedEnd)
        let text =
            shape.hasEscapes
            ? Walk.Text(bytes: copy, keys: copy.start, slashes: Vector.wideMask(copy.start, equalTo: .slash))
            : Walk.Text(bytes: copy, keys: url.start, slashes: slashes)
        let host = shape.hasAuthority || tree.header.hostlessStart == .none ? shape.host : nil
        workspace.prepareWalk(host: shape.host, pathStart: shape.pathStart, pathEnd: copy.count)
        let walk = Walk(tree, text: text, host: host, pathStart: shape.pathStart, workspace: workspace)
        let cell = walk.answer(tree, method: method, schemeBlock: block)
        if _fastPath(cell.isWinner), let count = cell.cutCount, case let plan = tree.plan(of: cell.rank),
            _fastPath(!shape.mayHaveDot) || !tree.header.dotFilter.suspects(plan, in: shape.path(in: workspace))
        {
            if shape.hasEscapedSlash { shape.path(in: workspace).restoreSlashes() }
            return LookupResult(cell.rank, plan: plan, count: count, text: copy.start, notes: shape.notes)
        }
        return cell == .notFound ? LookupResult(.notFound) : conclude(shaped: url, shape, block, after: walk, cell)
    }

    /// The block of answers for a scheme and its colon, or for no text. Nil for any other text.
    @inline(__always)
    private func block(forScheme text: Bytes) -> UInt32? {
        guard text.count > 0 else { return 0 }
        let start = UnsafeRawPointer(text.start)
        if text.count <= SmallString.capacity,
            let block = tree.header.schemes[
                SmallString.words(in: (start.word(at: 0), start.word(at: 8)), from: 0, count: text.count)]
        {
            return block
        }
        return URLLayout.schemeLength(in: text) == text.count &- 1 ? 0 : nil
    }

    // These two keep the search out of the functions above, each with no more arguments than it needs.
    @inline(never)
    private func conclude(barePath url: Bytes, mayHaveDot: Bool, after walk: Walk, _ cell: AnswerCell) -> LookupResult {
        conclude(url, URLShape(barePathOf: url.count, mayHaveDot: mayHaveDot), schemeBlock: 0, after: walk, cell)
    }

    @inline(never)
    private func conclude(shaped url: Bytes, _ shape: URLShape, _ block: UInt32, after walk: Walk, _ cell: AnswerCell)
        -> LookupResult
    {
        conclude(url, shape, schemeBlock: block, after: walk, cell)
    }

    @_transparent
    private func conclude(_ url: Bytes, _ shape: URLShape, schemeBlock: UInt32, after walk: Walk, _ cell: AnswerCell)
        -> LookupResult
    {
        var search = Search(
            tree, url: DecodedURL(url, shape: shape, in: workspace), method: method, schemeBlock: schemeBlock,
            budget: workspace.budget)
        search.finish(after: walk, cell: cell)
        guard search.winner != .none else { return LookupResult(search.failure) }
        let plan = tree.plan(of: search.winner)
        // The workspace has no room for the values of a long query.
        if _slowPath(url.count > SegmentBounds.longestURL), plan.header.pointee.readsQuery { return self.search(url) }
        let result = search.url.listValues(of: plan, rank: search.winner, in: workspace)
        if shape.mayHaveDot, tree.header.dotFilter.suspects(plan, in: shape.path(in: workspace)), refuses(result) {
            return LookupResult(.hazardousValue)
        }
        if shape.hasEscapedSlash { shape.path(in: workspace).restoreSlashes() }
        return result
    }

    /// Takes a URL of any form.
    @inline(never)
    private func search(_ url: Bytes) -> LookupResult {
        guard url.count <= Refusal.urlByteLimit else { return LookupResult(.tooLong) }
        var search = Search(tree, url: DecodedURL(url, in: workspace), method: method)
        search.finish(after: .notStarted)
        var failure = search.failure
        if search.winner != .none {
            let result = search.url.listValues(of: tree.plan(of: search.winner), rank: search.winner, in: workspace)
            if result.has(.isChanged) { search.url.restoreSlashes() }
            guard refuses(result) else { return result }
            failure = .hazardousValue
        }
        if search.url.notes.contains(.isBorrowed) { workspace.giveBack() }
        return LookupResult(failure)
    }
}

extension Bytes {
    /// Whether a URL has a capital or an escape before its query. Any other gets the same answer with case or without.
    fileprivate var mayHaveCapital: Bool {
        @inline(never) get {
            prefix { $0 != .question && $0 != .hash }.contains { $0.isUppercaseLetter || $0 == .percent }
        }
    }
}
