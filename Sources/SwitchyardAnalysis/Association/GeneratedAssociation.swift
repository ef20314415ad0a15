import SwitchyardTooling

/// An association file, in the `components` form, that sends the links of a site's routes to some apps.
package struct GeneratedAssociation {
    package let document: JSON
    /// The routes whose components take more links than they do.
    package private(set) var warnings: [(route: Int, message: String)] = []

    /// Apple's `*` crosses slashes, so `/user/?*` alone would take `/user/1/anything`. The components are therefore
    /// ordered by their number of segments, most first, and each number opens by excluding all longer paths.
    ///
    /// It gives up, with nil, once the components alone are larger than any file that `AssociationFile` reads.
    package init?(site: HostRoutes, appIDs: [String]) {
        var byDepth: [Int?: [JSON]] = [:]
        var written: Set<String> = []
        var byteCount = 0
        var warned: Set<Int> = []
        for variant in site.variants {
            let outline = LinkOutline(variant)
            for path in outline.paths {
                var members: [(String, JSON)] = [("/", JSON(path))]
                if !outline.queryItems.isEmpty {
                    members.append(("?", JSON(members: outline.queryItems.map { ($0.name, JSON($0.value)) })))
                }
                let component = JSON(members: members)
                let text = component.compact
                guard written.insert("\(outline.depth ?? 0)" + text).inserted else { continue }
                byDepth[outline.depth, default: []].append(component)
                byteCount += text.utf8.count
                guard byteCount < AssociationFile.byteLimit else { return nil }
            }
            if !outline.losses.isEmpty, warned.insert(variant.route).inserted {
                let losses = outline.losses.joined(separator: " or ")
                let message =
                    "Apple's wildcards cannot express \(losses), so links that this route refuses may open the app"
                warnings.append((variant.route, message))
            }
        }
        var components = byDepth[nil] ?? []
        for depth in byDepth.keys.compactMap({ $0 }).sorted(by: >) {
            let comment = "No route below has more than \(depth) segment\(depth == 1 ? "" : "s")"
            // It must not end in `/*`, which would also take its parent.
            let longer = "/?*" + String(repeating: "/*", count: depth - 1) + "/?*"
            components.append(["/": JSON(longer), "exclude": true, "comment": JSON(comment)])
            components += byDepth[depth] ?? []
        }
        let defaults: [(String, JSON)] = site.ignoresCase ? [("defaults", ["caseSensitive": false])] : []
        let details = JSON(
            members: [("appIDs", JSON(appIDs.map { JSON($0) }))] + defaults + [("components", JSON(components))])
        document = ["applinks": ["details": JSON([details])]]
    }
}
