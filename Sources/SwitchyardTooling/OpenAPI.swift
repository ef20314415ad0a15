import Foundation
import SwitchyardMatcher

/// The operations of an OpenAPI 3 or Swagger 2 document, as routes. Of a server only the path counts, so that the routes
/// take the targets in a log as well as whole URLs.
struct OpenAPI {
    private static let methods: Set<String> = [
        "get", "put", "post", "delete", "options", "head", "patch", "trace", "query",
    ]

    private let document: JSON
    private let name: String

    /// - Throws: If it is JSON of another kind.
    init(_ document: JSON, name: String) throws(InputError) {
        self.document = document
        self.name = name
        guard document["openapi"] == nil, document["swagger"] == nil else { return }
        if ["applinks", "webcredentials", "appclips"].contains(where: { document[$0] != nil }) {
            let cure = "compare it with routes by 'switchyard aasa verify FILE ROUTES'"
            throw error(at: document, "the file is an association file, not a route file; \(cure)")
        }
        throw error(
            at: document, "the file is JSON, but not OpenAPI, which has the key \"openapi\"; \(RouteFile.form)")
    }

    /// Gives a route for each operation and each of its base paths, in the order of the file.
    func forEachRoute(_ body: (RouteFile.Route) throws(InputError) -> Void) throws(InputError) {
        let swaggerBase = document["basePath"]?.string.map(Self.basePath)
        let common = try basePaths(in: document) ?? [swaggerBase ?? ""]
        var resolved = ReferenceIndex(document)
        var seen: Set<String> = []
        for path in document["paths"]?.members ?? [] where !path.key.hasPrefix("x-") {
            let item = try resolve(path.value, in: &resolved)
            let shared = try basePaths(in: item) ?? common
            let operations = (item.members ?? []).filter { Self.methods.contains($0.key.lowercased()) }
            for operation in operations + (item["additionalOperations"]?.members ?? []) {
                for base in try basePaths(in: operation.value) ?? shared {
                    let route = try route(operation, path: base + (path.key.hasPrefix("/") ? "" : "/") + path.key)
                    if seen.insert(route.text).inserted { try body(route) }
                }
            }
        }
        if seen.isEmpty { throw error(at: document, "this OpenAPI document has no operations under \"paths\"") }
    }

    private func route(_ operation: JSON.Member, path: String) throws(InputError) -> RouteFile.Route {
        let place = operation.value.place ?? TextPlace(line: 1, column: 1)
        do {
            let pattern = try RoutePattern(template: path)
            return RouteFile.Route(
                line: place.line, column: place.column, method: RequestMethod(operation.key), written: pattern.text,
                pattern: pattern)
        } catch {
            let message = "cannot read the path '\(path.shortened)': \(error.reason); \(error.cure)"
            throw self.error(at: operation.value, message)
        }
    }

    /// The path item itself, or the one that its `$ref` names.
    private func resolve(_ item: JSON, in index: inout ReferenceIndex) throws(InputError) -> JSON {
        var item = item
        for _ in 0..<8 {
            guard let members = item.members else {
                throw error(at: item, "a path must be an object, not \(item.kindName)")
            }
            guard let reference = item["$ref"]?.string else { return item }
            guard let target = index.value(at: reference)?.members else {
                let cure = "bundle the document into one file first"
                throw error(at: item, "the reference '\(reference.shortened)' names no path in this file; \(cure)")
            }
            item.content = .object(target + members.filter { $0.key != "$ref" })
        }
        throw error(at: item, "the references of this path form a circle")
    }

    /// The distinct paths of an object's servers, with the default of each variable. Nil if it lists none.
    private func basePaths(in object: JSON) throws(InputError) -> [String]? {
        var paths: [String] = []
        for server in object["servers"]?.array ?? [] {
            guard let url = server["url"]?.string else { throw error(at: server, "this server has no \"url\"") }
            let parts = url.components(separatedBy: "{")
            let filled = parts.dropFirst().map { part in
                let name = String(part.prefix { $0 != "}" })
                return server["variables"]?[name]?["default"]?.string.map { $0 + part.dropFirst(name.count + 1) }
                    ?? "{" + part
            }
            let path = Self.basePath(of: parts[0] + filled.joined())
            if !paths.contains(path) { paths.append(path) }
            guard paths.count <= 64 else { throw error(at: server, "there are more than 64 base paths") }
        }
        return paths.isEmpty ? nil : paths
    }

    /// Empty, or with a slash at its start and none at its end.
    private static func basePath(of url: String) -> String {
        var segments = url.prefix { $0 != "?" && $0 != "#" }.split(separator: "/")[...]
        if url.contains("://") {
            segments = segments.dropFirst(2)
        } else if !url.hasPrefix("/") || url.hasPrefix("//") {
            // A host without its scheme is against the rules, but common.
            if url.hasPrefix("//") || segments.first?.contains(where: ".:{".contains) == true {
                _ = segments.popFirst()
            }
        }
        return segments.map { "/" + $0 }.joined()
    }

    private func error(at json: JSON, _ message: String) -> InputError {
        InputError(file: name, place: json.place, message)
    }
}

/// Follows JSON pointers into one document, and searches each object on the way only once.
private struct ReferenceIndex {
    private let document: JSON
    private var objects: [[String]: [String: JSON]] = [:]

    init(_ document: JSON) { self.document = document }

    mutating func value(at reference: String) -> JSON? {
        guard reference.hasPrefix("#/") else { return nil }
        var value: JSON? = document
        var keys: [String] = []
        for step in PercentCoding.decode(reference).components(separatedBy: "/").dropFirst() {
            guard let members = value?.members else { return nil }
            if objects[keys] == nil { objects[keys] = Dictionary(members.map { ($0.key, $0.value) }) { $1 } }
            let key = step.replacingOccurrences(of: "~1", with: "/").replacingOccurrences(of: "~0", with: "~")
            value = objects[keys]?[key]
            keys.append(key)
        }
        return value
    }
}
