//! How far a person has come, as `Person::learned` holds it.

use super::course::Lesson;

/// Below it lies a [`Lesson::code`], and from it up one bit for each step of strategy.
const STRATEGY_SHIFT: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The furthest place among the rules' chapters, under the rules last learned with.
    pub furthest: Lesson,
    /// The steps of strategy that are done. A review opens them in any order.
    done: u32,
}

impl Progress {
    pub fn from_code(code: u32) -> Progress {
        Progress { furthest: Lesson::from_code(code), done: code >> STRATEGY_SHIFT }
    }

    pub fn code(self) -> u32 {
        self.furthest.code() | self.done << STRATEGY_SHIFT
    }

    /// With that lesson's rules, and its place if that is further on among the rules' chapters.
    pub fn reaching(self, lesson: Lesson) -> Progress {
        let reached = if lesson.in_strategy().is_some() { 0 } else { lesson.index() };
        Progress { furthest: lesson.at(reached.max(self.furthest.index())), ..self }
    }

    pub fn passing(self, lesson: Lesson) -> Progress {
        Progress { done: self.done | bit(lesson), ..self.reaching(lesson.next()) }
    }

    pub fn with_furthest(self, furthest: Lesson) -> Progress {
        Progress { furthest, ..self }
    }

    /// Rules that are half learned come before strategy that has been begun.
    pub fn place(self) -> Lesson {
        let amid_rules = self.furthest.step().is_some() && !self.furthest.is_first();
        if amid_rules || self.done == 0 {
            return self.furthest;
        }
        let mut lesson = self.furthest.start_of_strategy();
        while lesson.step().is_some() && self.done & bit(lesson) != 0 {
            lesson = lesson.next();
        }
        lesson
    }
}

fn bit(lesson: Lesson) -> u32 {
    lesson.in_strategy().map_or(0, |index| 1 << index)
}
