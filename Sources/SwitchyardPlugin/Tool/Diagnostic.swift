import SwitchyardMatcher

/// A message in the compiler's form, which Xcode and other editors show at its line.
struct Diagnostic: CustomStringConvertible {
    enum Severity {
        case warning, error
    }

    let path: String
    let line: Int
    /// Counted in bytes from 1, as the compiler counts.
    let column: Int
    let severity: Severity
    let message: String

    /// Always one line. A pattern can hold any character, so those that a terminal would act on are written out.
    var description: String { "\(path):\(line):\(column): \(severity): \(message)".terminalSafe }
}
