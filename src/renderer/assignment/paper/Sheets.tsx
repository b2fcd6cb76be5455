import type { ReactNode } from 'react'
import { kindOf, outOf, type Assigned, type Question } from '../../../experiment/assignment/assignment'
import type { Key } from '../../../experiment/assignment/key'
import { markOf } from '../../../experiment/assignment/marking'
import { unitsOf } from '../../../experiment/shownUnits'
import { joinRemarks } from '../../../experiment/wording'
import type { Picture } from '../../canvas/picture'
import { SetUp } from '../../export/report/SetUp'
import { Facts } from '../../ui/Figures'
import { Attempts } from '../Attempts'
import { asPoints, earnedIn, introductionOf, rightAnswer, type Asked } from '../words'
import './Sheets.css'

/** Coarser than a report's, at 150 dots an inch, since a whole class's pictures are in memory at once. */
const DENSITY = 1.6

function Page({ title, remark, children }: { title: string; remark: string; children: ReactNode }) {
  return (
    <div className="report worksheet">
      <header>
        <h1>{title || 'Assignment'}</h1>
        <p>{remark}</p>
      </header>
      {children}
    </div>
  )
}

function Introduction({ copy, studentKey }: { copy: Assigned; studentKey: Key }) {
  const text = introductionOf(copy, studentKey)
  return text && <p className="report-notes">{text}</p>
}

function Numbered(props: { index: number; question: Question; asked: Asked; children: ReactNode }) {
  const { index, question, asked, children } = props
  return (
    <article>
      <h3>
        Question {index + 1}{' '}
        <small>{joinRemarks(asPoints(question.points), question.afterRun && 'after the run')}</small>
      </h3>
      <p className="worksheet-words">{asked.text}</p>
      {children}
    </article>
  )
}

export function Worksheet({ view, studentKey }: { view: Picture; studentKey: Key }) {
  const copy = view.experiment as Assigned
  const { title, assignment, handIn } = copy
  return (
    <Page title={title} remark={joinRemarks(handIn!.student, asPoints(outOf(assignment)))}>
      <Introduction {...{ copy, studentKey }} />
      <SetUp view={view} density={DENSITY} />
      {assignment.questions.map((question, index) => {
        const asked = studentKey.questions[index]
        return (
          <Numbered key={index} {...{ index, question, asked }}>
            {asked.choices?.map((choice, i) => (
              <p className="worksheet-choice" key={i}>
                {i + 1}. {choice}
              </p>
            ))}
            {asked.solved && <p className="worksheet-answer">{unitsOf(copy).of(asked.solved.unit).unit}</p>}
            {kindOf(question) === 'words' &&
              [1, 2, 3].map((line) => <p className="worksheet-line" key={line} />)}
          </Numbered>
        )
      })}
    </Page>
  )
}

export function AnswerKey(props: {
  experiment: Assigned
  students: readonly string[]
  keys: readonly Key[]
}) {
  const { experiment, students, keys } = props
  const { questions } = experiment.assignment
  return (
    <Page title={`Key: ${experiment.title || 'Assignment'}`} remark="For the teacher">
      {students.map((student, row) => (
        <article key={student}>
          <h3>{student}</h3>
          <Facts
            facts={questions.map((question, i) => [
              `Question ${i + 1}`,
              rightAnswer(unitsOf(experiment), question, keys[row].questions[i], true) ?? 'Free text'
            ])}
          />
        </article>
      ))}
    </Page>
  )
}

export function HandedIn({ copy, studentKey, code }: { copy: Assigned; studentKey: Key; code: string }) {
  const { title, assignment, handIn } = copy
  const { student, answers, opened, time } = handIn!
  const earned = `${earnedIn(copy, studentKey)} so far`
  const date = new Date(time!).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' })
  return (
    <Page title={title} remark={joinRemarks(student, date, earned)}>
      <Introduction {...{ copy, studentKey }} />
      {assignment.questions.map((question, index) => {
        const asked = studentKey.questions[index]
        const mark = markOf(question, asked.solved, answers[index])
        // Its words may tell how the run turns out.
        if (question.afterRun && !opened) return null
        return (
          <Numbered key={index} {...{ index, question, asked }}>
            {mark.attempts.length > 0 ? <Attempts {...{ asked, mark }} tells="name" /> : <p>Not answered.</p>}
          </Numbered>
        )
      })}
      <article>
        <h3>Code for marking</h3>
        <p className="worksheet-code">{code}</p>
      </article>
    </Page>
  )
}
