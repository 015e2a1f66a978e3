use crate::text::Phrase;

/// What is wrong with a form, by field. Reading goes on after an error, so that every field gets its message.
#[derive(Clone, Debug, PartialEq)]
pub struct Errors<Field>(Vec<(Field, Phrase)>);

impl<Field> Default for Errors<Field> {
    fn default() -> Self {
        Errors(Vec::new())
    }
}

impl<Field: Copy> Errors<Field> {
    pub fn add(&mut self, field: Field, message: Phrase) {
        self.0.push((field, message));
    }

    /// Keeps the message of a field that could not be read.
    pub fn check<T>(&mut self, field: Field, reading: Result<T, Phrase>) -> Option<T> {
        reading.map_err(|message| self.add(field, message)).ok()
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.0.iter().map(|(field, _)| *field)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first few messages of the fields that `picks`; empty if there is none.
    pub fn about(&self, picks: &dyn Fn(Field) -> bool) -> Phrase {
        const MOST_MESSAGES: usize = 3;
        let mut messages = Phrase::default();
        for (_, message) in self.0.iter().filter(|(field, _)| picks(*field)).take(MOST_MESSAGES) {
            messages.append(" ", message);
        }
        messages
    }

    pub fn message(&self) -> Phrase {
        self.about(&|_| true)
    }
}
