import SwitchyardMatcher

/// A compiled table beside the variants of its routes, so that the real matcher can say which variant wins a URL.
struct VariantTable {
    let table: RouteTable<Int>
    /// In the order of the routes. A *place* is an index into this array.
    let variants: [RouteVariant]
    /// For each route, its places.
    private let places: [Int: Range<Int>]

    init(_ table: RouteTable<Int>, variants: [RouteVariant]) {
        self.table = table
        self.variants = variants
        places = Dictionary(variants.indices.lazy.map { (variants[$0].route, $0..<$0 + 1) }) {
            $0.lowerBound..<$1.upperBound
        }
    }

    func variants(of route: Int) -> ArraySlice<RouteVariant> { variants[places[route] ?? 0..<0] }

    /// The place of the variant that wins a URL. It is unknown if the matcher refuses the URL.
    func winner(of url: String, method: RequestMethod?) -> SearchResult<Int> {
        switch table.lookup(url, method: method) {
        case .notFound, .methodNotAllowed: .impossible
        case .refused: .unknown
        case .matched(let match): place(of: match.value, taking: url).map(SearchResult.found) ?? .unknown
        }
    }

    /// The place of the best variant that matches a URL, which the route must match.
    func place(of route: Int, taking url: String) -> Int? {
        let own = variants(of: route).indices
        return own.first { own.count == 1 || variants[$0].matches(URLParts(url)) == true }
    }
}
