/// One way to hand a URL to a matcher.
package struct URLReading {
    /// What a pattern must name for a match to count.
    package enum Demand {
        case nothing, scheme, host

        package func isMet(by pattern: PatternShape) -> Bool {
            self == .nothing || (self == .scheme ? pattern.namesScheme : pattern.namesHost)
        }
    }

    package let text: String
    package let demand: Demand

    package init(text: String, demand: Demand = .nothing) {
        self.text = text
        self.demand = demand
    }
}

/// The places that count as an app's own.
package typealias Origins = [Origin]

extension Origins {
    package func contains(_ url: ParsedURL) -> Bool {
        contains { $0.takes(url) }
    }

    /// Whether a host under this scheme may be a path's first segment: under a custom scheme of ours, or none.
    package func readsHostAsPath(under scheme: String?) -> Bool {
        scheme == nil || contains { $0.host == nil && $0.scheme == scheme }
    }

    /// The first reading of a URL. If that demands a host, the second has the host as its first segment.
    package func reading(of url: ParsedURL) -> URLReading {
        guard url.hasSchemeOrAuthority else { return URLReading(text: url.text) }
        let host = url.hostWithoutLastDot
        let text =
            host == url.layout.host ? url.text : url.replacing(host.upperBound..<url.layout.host.upperBound, with: "")
        guard url.layout.scheme == nil || contains(where: { $0.host == nil && $0.takes(url) }) else {
            return URLReading(text: text, demand: contains(url) ? .nothing : .scheme)
        }
        return URLReading(text: text, demand: url.layout.authority?.isEmpty == false ? .host : .nothing)
    }

    /// The commonest beginnings of the URLs that have one reading, which is their text as it stands.
    package var plainStarts: Beginnings {
        Beginnings(
            map { $0.text + "/" }.filter {
                let first = reading(of: ParsedURL($0))
                return first.demand == .nothing && first.text == $0 && !ParsedURL($0).layout.host.isEmpty
            })
    }

    package func readings(of url: ParsedURL) -> [URLReading] {
        let first = reading(of: url)
        return [first] + (first.demand == .host ? [URLReading(text: url.movingAuthorityToPath)] : [])
    }
}
