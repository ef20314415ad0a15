/// The ways into the engine, for the inlined public API.
///
/// A caller need not retain its URL around a function that releases no object, and on a short URL the retain would cost
/// as much as the lookup. Only the regex engine of Apple's platforms releases objects, so there a tree that runs
/// regexes is entered through a function that promises nothing.
extension TreeHandle {
    /// A winner's rank or a `Failure`, and what a `RouteMatch` needs to find its values.
    @usableFromInline typealias Kept = (rank: Int, places: ValuePlaces)

    /// Runs a lookup, and keeps its result beyond the workspace.
    @inlinable @inline(__always)
    func keep(_ find: (Workspace) -> LookupResult) -> Kept {
        Workspace.with { workspace in
            let result = find(workspace)
            guard _slowPath(result.hasNotes) else {
                return (result.rank, ValuePlaces(result.plan, bounds: workspace.keptBounds))
            }
            defer { if result.has(.isBorrowed) { workspace.giveBack() } }
            return (result.rank, ValuePlaces.listing(result, in: workspace))
        }
    }

    @inlinable @inline(__always)
    func find(_ url: String, method: RequestMethod?, in workspace: Workspace) -> LookupResult {
        #if canImport(Darwin)
            if _slowPath(address.pointee.runsRegexes) {
                return findRunningRegexes(url, method: id(of: method), in: workspace)
            }
        #endif
        return findReleasingNothing(url, method: id(of: method), in: workspace)
    }

    @usableFromInline @inline(never) @_effects(releasenone)
    func findReleasingNothing(_ url: String, method: MethodID, in workspace: Workspace) -> LookupResult {
        Lookup(tree: self, method: method, workspace: workspace).find(url)
    }

    #if canImport(Darwin)
        @usableFromInline @inline(never)
        func findRunningRegexes(_ url: String, method: MethodID, in workspace: Workspace) -> LookupResult {
            Lookup(tree: self, method: method, workspace: workspace).find(url)
        }
    #endif

    @usableFromInline @inline(never)
    func find(_ url: UnsafeBufferPointer<UInt8>, method: MethodID, in workspace: Workspace) -> LookupResult {
        Lookup(tree: self, method: method, workspace: workspace).find(unchecked: Bytes(url))
    }

    /// Every route that matches, best first, and why the list is cut short if it is.
    func findAll(_ url: String, method: MethodID) -> (matches: [Kept], refusal: Refusal?) {
        url.withBytes { url in
            searchAll(url, method: method) { lookup, search, found in
                let isOtherSlash = search.url.notes.contains(.isOtherSlash)
                let trusted = found.ranks.filter { $0.isOtherSlash == isOtherSlash && $0.rank < search.cutoff }
                var reported: Set<UInt32> = []
                var matches: [Kept] = []
                for rank in trusted.map(\.rank).sorted() {
                    let route = header.rankedVariants[Int(rank.place)].route
                    guard trusted.count == 1 || reported.insert(route).inserted else { continue }
                    let result = search.url.listValues(of: plan(of: rank), rank: rank, in: lookup.workspace)
                    guard !lookup.refuses(result) else { return (matches, .hazardousValue) }
                    matches.append((result.rank, ValuePlaces.listing(result, in: lookup.workspace)))
                }
                return (matches, search.cutoff == .none ? nil : .tooMuchWork)
            }
        }
    }

    /// Searches for every route that matches, and lends the finished search with what it found.
    private func searchAll<Result>(_ url: Bytes, method: MethodID, _ body: (Lookup, Search, Search.Collected) -> Result)
        -> Result
    {
        Workspace.with { workspace in
            var found = Search.Collected()
            let search = withUnsafeMutablePointer(to: &found) { found in
                var search = Search(self, url: DecodedURL(url, in: workspace), method: method, collecting: found)
                search.finish(after: .notStarted)
                return search
            }
            defer { if search.url.notes.contains(.isBorrowed) { workspace.giveBack() } }
            return body(Lookup(tree: self, method: method, workspace: workspace), search, found)
        }
    }

    /// Why a lookup that gave this negative number has no winner.
    @usableFromInline
    func miss(_ code: Int, url: UnsafeBufferPointer<UInt8>, method: RequestMethod?) -> Miss {
        switch Failure(rawValue: code) {
        case .notFound, nil: .notFound
        case .tooLong: .refused(.urlTooLong)
        case .tooMuchWork: .refused(.tooMuchWork)
        case .invalidUTF8: .refused(.invalidUTF8)
        case .hazardousValue: .refused(.hazardousValue)
        case .otherMethod:
            searchAll(Bytes(url), method: id(of: method)) { _, search, found in
                search.cutoff == .none
                    ? .methodNotAllowed(found.otherMethods.map(self.method).sorted()) : .refused(.tooMuchWork)
            }
        }
    }

    @usableFromInline
    func miss(_ code: Int, url: String, method: RequestMethod?) -> Miss {
        code == Failure.notFound.rawValue ? .notFound : url.withBytes { miss(code, url: $0.buffer, method: method) }
    }
}

extension Collection<UInt8> {
    /// Lends the bytes in one piece. Those of a collection that is not are copied, as far as shows that they are too
    /// many.
    @inlinable @inline(__always)
    func withURLBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result {
        if let result = try withContiguousStorageIfAvailable(body) { return result }
        return try Array(prefix(Refusal.urlByteLimit + 1)).withUnsafeBufferPointer(body)
    }
}
