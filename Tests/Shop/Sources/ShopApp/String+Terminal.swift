extension String {
    /// The text with an escape for each character that a terminal would act on. A link can hold any of them.
    var terminalSafe: String {
        unicodeScalars.map { scalar in
            switch scalar.properties.generalCategory {
            case .control, .format, .lineSeparator, .paragraphSeparator: scalar.escaped(asASCII: true)
            default: String(scalar)
            }
        }.joined()
    }
}
