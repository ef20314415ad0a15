/// Routes compiled into a radix tree of path segments. It never changes, so threads may share it freely.
public struct RouteTable<Value>: URLMatcher {
    @usableFromInline let storage: TreeStorage
    /// One for each rank.
    @usableFromInline let values: ContiguousArray<Value>

    /// Compiles routes. Among routes that tie, the earlier entry wins. With `ignoringCase`, the literal text of a path
    /// matches in any ASCII case.
    ///
    /// - Throws: If the tree would be larger than 4 GiB.
    public init(
        _ entries: [RouteEntry<Value>], trailingSlash: TrailingSlash = .strict, ignoringCase: Bool = false,
        pathValues: PathValues = .checked
    ) throws {
        var builder: Builder = Builder()
        for entry in entries {
            builder.add(entry.pattern, method: entry.method, priority: entry.priority, value: entry.value)
        }
        self = try builder.compile(trailingSlash: trailingSlash, ignoringCase: ignoringCase, pathValues: pathValues)
    }

    init(storage: TreeStorage, values: ContiguousArray<Value>) {
        self.storage = storage
        self.values = values
    }

    /// The winning route, or nil if there is none or the URL is refused. A nil method ignores the routes' methods.
    @inlinable @inline(__always)
    public func match(_ url: String, method: RequestMethod? = nil) -> RouteMatch<Value>? {
        storage.withHandle { tree in
            let found = tree.keep { tree.find(url, method: method, in: $0) }
            return found.rank >= 0 ? match(found, url: url) : nil
        }
    }

    /// The winning route, or the reason why there is none. A nil method ignores the routes' methods.
    @inlinable
    public func lookup(_ url: String, method: RequestMethod?) -> RouteLookup<Value> {
        storage.withHandle { tree in
            let found = tree.keep { tree.find(url, method: method, in: $0) }
            return found.rank >= 0
                ? .matched(match(found, url: url)) : RouteLookup(tree.miss(found.rank, url: url, method: method))
        }
    }

    /// Looks up a URL that arrived as bytes, and refuses it if they are not UTF-8. Only a match makes a string of them.
    @inlinable
    public func lookup(utf8 bytes: some Collection<UInt8>, method: RequestMethod? = nil) -> RouteLookup<Value> {
        storage.withHandle { tree in
            bytes.withURLBytes { url in
                let found = tree.keep { tree.find(url, method: tree.id(of: method), in: $0) }
                return found.rank >= 0
                    ? .matched(match(found, url: String(decoding: url, as: UTF8.self)))
                    : RouteLookup(tree.miss(found.rank, url: url, method: method))
            }
        }
    }

    /// All routes that match, in order of precedence.
    public func matches(_ url: String, method: RequestMethod?) -> RouteMatches<Value> {
        guard url.utf8.count <= Refusal.urlByteLimit else { return RouteMatches([], refusal: .urlTooLong) }
        return storage.withHandle { tree in
            let (found, refusal) = tree.findAll(url, method: tree.id(of: method))
            return RouteMatches(found.map { match($0, url: url) }, refusal: refusal)
        }
    }

    @inlinable @inline(__always)
    func match(_ found: TreeHandle.Kept, url: String) -> RouteMatch<Value> {
        RouteMatch(value: values[found.rank], url: url, captures: Captures(found.places))
    }

    package var ignoresCase: Bool { storage.withHandle { $0.header.ignoresCase } }

    /// The memory of the compiled table, with the values but without what they point to.
    package var byteCount: Int { storage.memory.byteCount + values.count * MemoryLayout<Value>.stride }
}

// The tree is never written after it is compiled.
extension RouteTable: @unchecked Sendable where Value: Sendable {}
