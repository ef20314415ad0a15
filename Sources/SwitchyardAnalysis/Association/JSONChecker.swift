import SwitchyardTooling

/// Takes values of the expected kind from an association file's JSON, and says where it is otherwise.
struct JSONChecker {
    private static let warningLimit: Int = 10_000

    let name: String
    var warnings: [Diagnostic] = []

    func require<Value>(
        _ kind: KeyPath<JSON, Value?>, of json: JSON, _ what: String, toBe wanted: String
    ) throws(InputError) -> Value {
        guard let value = json[keyPath: kind] else {
            throw error(at: json, "\(what) must be \(wanted), not \(json.kindName)")
        }
        return value
    }

    func strings(in json: JSON, _ what: String) throws(InputError) -> [(text: String, json: JSON)] {
        try require(\.array, of: json, what, toBe: "an array").map { item throws(InputError) in
            (try require(\.string, of: item, "each item of \(what)", toBe: "a string"), item)
        }
    }

    mutating func checkKeys(of json: JSON, _ what: String, known: [String]) throws(InputError) {
        var seen: Set<String> = []
        for member in try require(\.members, of: json, what, toBe: "an object") {
            if !seen.insert(member.key).inserted {
                warn(at: member.value, "the key \"\(member.key)\" is repeated; only its last value is read")
            } else if !known.contains(member.key) {
                let hint = Arguments.suggestion(for: member.key, among: known)
                warn(at: member.value, "the key \"\(member.key)\" has no meaning in \(what) and is ignored\(hint)")
            }
        }
    }

    mutating func warn(at json: JSON, _ message: String) {
        guard warnings.count <= Self.warningLimit else { return }
        let excess = "there are more than \(Self.warningLimit) warnings; those from here on are not shown"
        warnings.append(
            Diagnostic(
                .warning, file: name, place: json.place, message: warnings.count < Self.warningLimit ? message : excess)
        )
    }

    func error(at json: JSON, _ message: String) -> InputError {
        InputError(file: name, place: json.place, message)
    }
}
