import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling

/// Entries whose values are their indices, from the lines of a route file.
func entries(_ lines: [String]) throws -> [RouteEntry<Int>] {
    try RouteFile(bytes: Array(lines.joined(separator: "\n").utf8), name: "routes").entries
}

/// Every path of one to `depth` of these segments.
func paths(of segments: [String], depth: Int) -> [String] {
    let single = segments.map { "/" + $0 }
    return depth == 1
        ? single : single + paths(of: segments, depth: depth - 1).flatMap { path in single.map { path + $0 } }
}

extension TableDiff {
    init(old: [RouteEntry<Int>], new: [RouteEntry<Int>], ignoringCase: Bool = false) throws {
        let sides = [old, new].map { ComparedRoutes($0) { _ in false } }
        try self.init(old: sides[0], new: sides[1], options: RouteFinder.Options(ignoresCase: ignoringCase))
    }
}

func association(_ json: String) throws -> AssociationFile {
    try AssociationFile(bytes: Array(json.utf8), name: "aasa")
}

func components(_ list: String) -> String {
    #"{"applinks":{"details":[{"appIDs":["T.app"],"components":[\#(list)]}]}}"#
}

func verify(_ json: String, _ routes: [String]) throws -> [AssociationFinding] {
    let site = try HostRoutes(entries(routes), host: "h.test")
    return try AssociationCheck(association(json), appID: "T.app", routes: RouteIndex(site)).findings()
}
