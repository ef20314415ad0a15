import SwitchyardMatcher
import SwitchyardTooling

/// The routes that a universal link to one host can reach.
package struct HostRoutes {
    /// The host in lower case, without a port.
    package let host: String
    /// The variants that accept a web link to the host, opened with GET.
    let routes: VariantTable
    let ignoresCase: Bool
    private let port: Int?

    var variants: [RouteVariant] { routes.variants }
    package var isEmpty: Bool { variants.isEmpty }

    /// - Parameter entries: Each value is the entry's own index.
    package init(_ entries: [RouteEntry<Int>], host: String, port: Int? = nil, ignoringCase: Bool = false) throws {
        ignoresCase = ignoringCase
        self.host = host
        self.port = port
        let reachable = entries.filter { entry in
            let structure = entry.pattern.structure
            let scheme = structure.scheme ?? "https"
            guard scheme == "https" || scheme == "http", entry.method ?? "GET" == "GET" else { return false }
            guard structure.port.map({ $0 == port ?? URLLayout.defaultPort(for: scheme.utf8) }) ?? true else {
                return false
            }
            var direct = DirectMatcher()
            return structure.host.map { direct.parameters(of: $0, in: host) != nil } ?? true
        }
        var maker = PartMaker(ignoresCase: ignoringCase)
        routes = VariantTable(
            try RouteTable(reachable, ignoringCase: ignoringCase), variants: maker.variants(of: reachable))
    }

    func link(scheme: String? = nil, path: Word, tail: LinkTail) -> String {
        let written = path.isEmpty ? "/" : path.escaped(in: .path)
        return URLWriter.url(scheme: scheme ?? "https", host: host, port: port, path: written) + tail.text
    }

    /// A URL as a browser would send it to this site. Nil if it is no web link to the site. A path alone is one.
    func link(from url: String) -> ParsedURL? {
        let printable = String(scalars: (UInt8(0x21)...0x7E).map(Unicode.Scalar.init))
        let given = ParsedURL(PercentCoding.encode(url, keeping: printable))
        let scheme = given.scheme ?? "https"
        let usualPort = URLLayout.defaultPort(for: scheme.utf8)
        guard scheme == "https" || scheme == "http" else { return nil }
        guard given.host.isEmpty || given.host == host && given.port ?? usualPort == port ?? usualPort else {
            return nil
        }
        let path = given.rawPath.hasPrefix("/") ? given.rawPath : "/" + given.rawPath
        let tail = LinkTail(query: given.rawQuery ?? "", fragment: given.rawFragment ?? "")
        return ParsedURL(URLWriter.url(scheme: scheme, host: host, port: port, path: path) + tail.text)
    }

    func lookup(_ link: String) -> RouteLookup<Int> {
        routes.table.lookup(link, method: "GET")
    }
}
